RegisterCommand(Config.command, function()
    local options = {}
    for _, vehicle in ipairs(lib.callback.await('advanced-garage:list', false)) do
        options[#options + 1] = {
            title = vehicle.model,
            description = vehicle.plate,
            progress = vehicle.engine / 10,
        }
    end
    lib.registerContext({ id = Config.command, title = Config.title, options = options })
    lib.showContext(Config.command)
end, false)
