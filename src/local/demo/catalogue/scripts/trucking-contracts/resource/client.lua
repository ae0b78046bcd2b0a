RegisterCommand(Config.command, function()
    local options = {}
    for _, contract in ipairs(Config.contracts) do
        options[#options + 1] = {
            title = contract.cargo,
            description = ('$%d'):format(contract.miles * Config.payPerMile),
            onSelect = function() SetNewWaypoint(contract.destination.x, contract.destination.y) end,
        }
    end
    lib.registerContext({ id = Config.command, title = 'Freight board', options = options })
    lib.showContext(Config.command)
end, false)
