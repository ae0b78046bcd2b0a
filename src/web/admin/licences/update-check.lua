-- Prints one line when the store has an update. It reads data, and never runs any.
local LATEST_URL = '{{LATEST_URL}}'

-- 'v1.2.0-rc.1+build' gives { 1, 2, 0 } and { 'rc', 1 }.
local function parse(version)
  local core, rest = version:lower():match('^%s*v?(%d[%d.]*)([^+]*)')
  if not core then return nil end
  local numbers, labels = {}, {}
  for part in core:gmatch('%d+') do numbers[#numbers + 1] = tonumber(part) end
  for part in rest:gsub('%d+', '.%0.'):gmatch('%w+') do labels[#labels + 1] = tonumber(part) or part end
  return numbers, labels
end

-- Versions without a number, such as 'main', have no order, so any other counts as newer.
local function isOlder(version, other)
  local a, aLabels = parse(version)
  local b, bLabels = parse(other)
  if not a or not b then return version ~= other end
  for i = 1, math.max(#a, #b) do
    if (a[i] or 0) ~= (b[i] or 0) then return (a[i] or 0) < (b[i] or 0) end
  end
  -- A pre-release comes before its release.
  if #aLabels == 0 or #bLabels == 0 then return #aLabels > 0 end
  for i = 1, math.min(#aLabels, #bLabels) do
    local x, y = aLabels[i], bLabels[i]
    if type(x) ~= type(y) then return type(x) == 'number' end
    if x ~= y then return x < y end
  end
  return #aLabels < #bLabels
end

local function advice(running, latest)
  for _, version in ipairs(latest.withdrawn_versions) do
    if not isOlder(running, version) and not isOlder(version, running) then
      return ('Version %s was withdrawn. Install %s'):format(running, latest.version)
    end
  end
  if not isOlder(running, latest.version) then return nil end
  local fix = latest.security_version
  local kind = type(fix) == 'string' and isOlder(running, fix) and 'Security update' or 'Update'
  return ('%s available: %s -> %s'):format(kind, running, latest.version)
end

local resource = GetCurrentResourceName()
local running = GetResourceMetadata(resource, 'version', 0)

local function report(body)
  local latest = json.decode(body).data
  local line = advice(running, latest)
  if line then print((('^3[%s] %s (%s)^7'):format(resource, line, latest.url):gsub('%c', ' '))) end
end

CreateThread(function()
  if not running then return end
  PerformHttpRequest(LATEST_URL, function(status, body)
    -- A store that is down, or a reply that makes no sense, is no reason to disturb a server.
    if status == 200 then pcall(report, body) end
  end, 'GET')
end)
