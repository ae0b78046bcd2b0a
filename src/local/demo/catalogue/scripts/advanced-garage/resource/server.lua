local QBCore = exports['qb-core']:GetCoreObject()

lib.callback.register('advanced-garage:list', function(source)
    local player = QBCore.Functions.GetPlayer(source)
    if not player then return {} end
    return MySQL.query.await('SELECT plate, model, engine FROM garage_vehicles WHERE owner = ?', {
        player.PlayerData.citizenid,
    })
end)
