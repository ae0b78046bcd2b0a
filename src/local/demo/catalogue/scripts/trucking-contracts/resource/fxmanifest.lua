fx_version 'cerulean'
game 'gta5'
lua54 'yes'

name 'trucking-contracts'
description 'Trucking Contracts (demo content)'
version '0.4.0'

shared_scripts { '@ox_lib/init.lua', 'config.lua' }
client_script 'client.lua'

dependencies { 'qb-core', 'ox_lib' }
