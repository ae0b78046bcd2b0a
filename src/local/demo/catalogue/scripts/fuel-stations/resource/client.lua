CreateThread(function()
    while true do
        Wait(Config.tickMs)
        local vehicle = cache.vehicle
        if vehicle and cache.seat == -1 and GetIsVehicleEngineRunning(vehicle) then
            local burnt = GetVehicleCurrentRpm(vehicle) * Config.burnPerTick
            local level = math.max(0.0, GetVehicleFuelLevel(vehicle) - burnt)
            SetVehicleFuelLevel(vehicle, level)
            if level == 0.0 then lib.notify({ description = 'Out of fuel', type = 'error' }) end
        end
    end
end)
