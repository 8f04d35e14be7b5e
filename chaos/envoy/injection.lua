-- Decides which tries each active fault hits, and counts that per fault. Envoy's fault filter, next
-- in the chain, does the delay or abort. That filter alone could not fail every Nth try, and its counters are
-- shared by faults that overlap.
local DELAY, ABORT = "x-envoy-fault-delay-request", "x-envoy-fault-abort-request"
local tries = {}

local function hits(fault)
  if not fault.every then
    return math.random() < fault.share
  end
  tries[fault.counter] = (tries[fault.counter] or 0) + 1
  return tries[fault.counter] % fault.every == 0
end

function envoy_on_request(request)
  local delay, status = 0, nil
  for _, fault in ipairs(request:filterContext():get("faults")) do
    -- A try can be delayed by several faults, but answered by only one.
    if not (status and fault.status) then
      request:stats():counter(fault.counter .. ".seen"):inc()
      if hits(fault) then
        request:stats():counter(fault.counter .. (fault.status and ".aborted" or ".delayed")):inc()
        delay, status = delay + (fault.delay_ms or 0), status or fault.status
      end
    end
  end
  local headers = request:headers()
  headers:remove(DELAY)
  headers:remove(ABORT)
  if delay > 0 then
    headers:add(DELAY, string.format("%d", delay))
  end
  if status then
    headers:add(ABORT, string.format("%d", status))
  end
end
