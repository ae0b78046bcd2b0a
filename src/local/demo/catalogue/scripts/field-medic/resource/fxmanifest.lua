fx_version 'cerulean'
game 'gta5'
lua54 'yes'

name 'field-medic'
description 'Field Medic (demo content)'
version '0.9.0'

shared_scripts { '@ox_lib/init.lua', 'config.lua' }
client_script 'client.lua'

dependencies { 'qbx_core', 'ox_lib' }
