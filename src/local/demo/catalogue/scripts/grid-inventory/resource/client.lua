RegisterCommand(Config.command, function()
    local options = {}
    for _, item in ipairs(lib.callback.await('grid-inventory:items', false)) do
        options[#options + 1] = {
            title = item.name,
            description = ('x%d'):format(item.quantity),
        }
    end
    lib.registerContext({ id = Config.command, title = Config.title, options = options })
    lib.showContext(Config.command)
end, false)

RegisterKeyMapping(Config.command, 'Open inventory', 'keyboard', 'TAB')
