local ESX = exports.es_extended:getSharedObject()

lib.callback.register('city-banking:statement', function(source)
    local player = ESX.GetPlayerFromId(source)
    if not player then return {} end
    return MySQL.query.await(
        'SELECT reason, amount FROM bank_entries WHERE owner = ? ORDER BY id DESC LIMIT ?',
        { player.identifier, Config.statementRows }
    )
end)
