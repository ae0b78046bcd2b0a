local ESX = exports.es_extended:getSharedObject()

lib.callback.register('pocket-phone:inbox', function(source)
    local player = ESX.GetPlayerFromId(source)
    if not player then return {} end
    return MySQL.query.await(
        'SELECT sender, body FROM phone_messages WHERE recipient = ? ORDER BY id DESC LIMIT ?',
        { player.identifier, Config.inboxSize }
    )
end)
