# The image of the sidecars, the stand-ins, the edge and the registry. A user's own services have their own images.
ARG BASE_IMAGE=python:3.12-slim
FROM ${BASE_IMAGE}

# With a wheels/ folder in the context, nothing is downloaded. The brackets make that folder optional.
COPY targets/requirements.txt wheel[s] /opt/meshdrill/wheels/
RUN python3 -m venv /opt/meshdrill/venv \
 && cd /opt/meshdrill/wheels \
 && if ls ./*.whl >/dev/null 2>&1; then offline="--no-index --find-links ."; fi \
 && /opt/meshdrill/venv/bin/pip install --no-cache-dir --disable-pip-version-check $offline -r requirements.txt

COPY chaos /opt/meshdrill/chaos
RUN chmod -R a+rX /opt/meshdrill/chaos && python3 -m compileall -q /opt/meshdrill/chaos
ENV PATH=/opt/meshdrill/venv/bin:$PATH PYTHONPATH=/opt/meshdrill
USER 65534:65534
