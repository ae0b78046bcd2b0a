RegisterCommand(Config.command, function()
    local options = {}
    for _, message in ipairs(lib.callback.await('pocket-phone:inbox', false)) do
        options[#options + 1] = {
            title = message.sender,
            description = message.body,
        }
    end
    lib.registerContext({ id = Config.command, title = 'Messages', options = options })
    lib.showContext(Config.command)
end, false)
