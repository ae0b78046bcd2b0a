local ESX = exports.es_extended:getSharedObject()

local lastCatch = {}

RegisterNetEvent('deep-water-fishing:land', function()
    local player = ESX.GetPlayerFromId(source)
    if not player or os.time() - (lastCatch[source] or 0) < Config.cooldownSeconds then return end
    lastCatch[source] = os.time()
    player.addInventoryItem(Config.species[math.random(#Config.species)], 1)
end)
