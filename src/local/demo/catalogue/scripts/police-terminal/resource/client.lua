RegisterCommand(Config.command, function()
    local options = {}
    for _, warrant in ipairs(lib.callback.await('police-terminal:warrants', false)) do
        options[#options + 1] = {
            title = warrant.suspect,
            description = warrant.charge,
        }
    end
    lib.registerContext({ id = Config.command, title = 'Open warrants', options = options })
    lib.showContext(Config.command)
end, false)
