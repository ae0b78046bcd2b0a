local QBCore = exports['qb-core']:GetCoreObject()

lib.callback.register('grid-inventory:items', function(source)
    local player = QBCore.Functions.GetPlayer(source)
    if not player then return {} end
    return MySQL.query.await('SELECT name, quantity FROM grid_items WHERE owner = ? ORDER BY cell', {
        player.PlayerData.citizenid,
    })
end)
