RegisterCommand('fish', function()
    if lib.skillCheck({ 'easy', 'medium' }) then
        TriggerServerEvent('deep-water-fishing:land')
    else
        lib.notify({ description = 'The line snapped', type = 'error' })
    end
end, false)
