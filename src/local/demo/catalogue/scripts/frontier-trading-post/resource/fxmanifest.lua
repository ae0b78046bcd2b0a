fx_version 'cerulean'
game 'rdr3'
rdr3_warning 'I acknowledge that this is a prerelease build of RedM, and I am aware my resources *will* become incompatible once RedM ships.'
lua54 'yes'

name 'frontier-trading-post'
description 'Frontier Trading Post (demo content)'
version '1.1.0'

shared_script 'config.lua'
client_script 'client.lua'
server_script 'server.lua'

dependencies { 'vorp_core' }
