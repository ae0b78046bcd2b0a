local QBCore = exports['qb-core']:GetCoreObject()

lib.callback.register('police-terminal:warrants', function(source)
    local player = QBCore.Functions.GetPlayer(source)
    if not player or player.PlayerData.job.name ~= Config.job then return {} end
    return MySQL.query.await('SELECT suspect, charge FROM police_warrants WHERE served = FALSE')
end)
