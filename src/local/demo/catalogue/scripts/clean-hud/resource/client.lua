local factor = Config.unit == 'mph' and 2.236936 or 3.6

CreateThread(function()
    while true do
        local vehicle = GetVehiclePedIsIn(PlayerPedId(), false)
        local driving = vehicle ~= 0
        SendNUIMessage({
            driving = driving,
            speed = driving and math.floor(GetEntitySpeed(vehicle) * factor) or 0,
            unit = Config.unit,
        })
        Wait(driving and Config.refreshMs or 1000)
    end
end)
