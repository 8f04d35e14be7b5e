# The targets that the cases name. A case that names none has `plain`.

plain:
  entry: a
  services:
    a: {calls: [b, c]}
    b: {versions: {v1: 2, v2: 2}}
    c: {}

four-zones:
  entry: a
  services:
    a: {calls: [b, c], replicas: 4}
    b: {versions: {v1: 5, v2: 2}}
    c: {}
  zones: [r1/a, r1/b, r2/c, r3/d]

caller-in-front:
  entry: a
  services:
    a: {calls: [b, c], namespace: front}
    b: {versions: {v1: 2, v2: 2}}
    c: {}

b-on-two-ports:
  entry: a
  services:
    a: {calls: [b, c]}
    b: {versions: {v1: 2, v2: 2}, ports: [80, 8080]}
    c: {}

b-tcp:
  entry: a
  services:
    a: {calls: [b, c]}
    b: {versions: {v1: 2, v2: 2}, protocol: tcp, port: 6379}
    c: {}

b-grpc:
  entry: a
  services:
    a: {calls: [b, c]}
    b: {versions: {v1: 2, v2: 2}, protocol: grpc}
    c: {}

b-http2:
  entry: a
  services:
    a: {calls: [b, c]}
    b: {versions: {v1: 2, v2: 2}, protocol: http2}
    c: {}

b-external:
  entry: a
  services:
    a: {calls: [b, c]}
    b: {versions: {v1: 2, v2: 2}, host: api.example.com}
    c: {}

c-on-8080:
  entry: a
  services:
    a: {calls: [b, c]}
    b: {versions: {v1: 2, v2: 2}}
    c: {port: 8080}

b-on-8080:
  entry: a
  services:
    a: {calls: [b, c]}
    b: {versions: {v1: 2, v2: 2}, port: 8080}
    c: {}

subzones:
  entry: a
  services:
    a: {calls: [b, c], replicas: 4}
    b: {versions: {v1: 2, v2: 2}}
    c: {}
  zones: [r/a/1, r/a/2, r/b/1, s/a/1]

a-on-9080:
  entry: a
  services:
    a: {calls: [b, c], port: 9080}
    b: {versions: {v1: 2, v2: 2}}
    c: {}

c-in-other:
  entry: a
  services:
    a: {calls: [b, c]}
    b: {versions: {v1: 2, v2: 2}}
    c: {namespace: other}

caller-with-tier:
  entry: a
  services:
    a: {calls: [b, c], labels: {tier: web}}
    b: {versions: {v1: 2, v2: 2}}
    c: {}

two-zones:
  entry: a
  services:
    a: {calls: [b, c], replicas: 2}
    b: {versions: {v1: 2, v2: 2}}
    c: {}
  zones: [r/a, r/b]

three-zones-no-region:
  entry: a
  services:
    a: {calls: [b, c], replicas: 3}
    b: {versions: {v1: 2, v2: 2}}
    c: {}
  zones: [a, b, c]

two-zones-no-region:
  entry: a
  services:
    a: {calls: [b, c], replicas: 2}
    b: {versions: {v1: 2, v2: 2}}
    c: {}
  zones: [a, b]

caller-versions-in-zones:
  entry: a
  services:
    a: {calls: [b, c], versions: {v1: 1, v2: 1}}
    b: {versions: {v1: 2, v2: 2}}
    c: {}
  zones: [r1/a, r1/b, r2/c, r3/d]

a-on-two-ports:
  entry: a
  services:
    a: {calls: [b, c], ports: [8080, 9090]}
    b: {versions: {v1: 2, v2: 2}}
    c: {}

b-on-9080:
  entry: a
  services:
    a: {calls: [b, c]}
    b: {versions: {v1: 2, v2: 2}, port: 9080}
    c: {port: 80}
