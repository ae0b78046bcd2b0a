fx_version 'cerulean'
game 'gta5'
lua54 'yes'

name 'live-dispatch'
description 'Live Dispatch (demo content)'
version '1.8.2'

shared_scripts { '@ox_lib/init.lua', 'config.lua' }
client_script 'client.lua'
server_script 'server.lua'

dependencies { 'qbx_core', 'ox_lib' }
