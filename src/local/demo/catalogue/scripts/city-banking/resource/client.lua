RegisterCommand(Config.command, function()
    local options = {}
    for _, entry in ipairs(lib.callback.await('city-banking:statement', false)) do
        options[#options + 1] = {
            title = entry.reason,
            description = ('$%d'):format(entry.amount),
        }
    end
    lib.registerContext({ id = Config.command, title = 'Statement', options = options })
    lib.showContext(Config.command)
end, false)
