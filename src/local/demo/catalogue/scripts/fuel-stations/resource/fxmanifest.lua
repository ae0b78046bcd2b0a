fx_version 'cerulean'
game 'gta5'
lua54 'yes'

name 'fuel-stations'
description 'Fuel Stations (demo content)'
version '1.3.4'

shared_scripts { '@ox_lib/init.lua', 'config.lua' }
client_script 'client.lua'

dependencies { 'qbx_core', 'ox_lib' }
