function love.conf(t)
  t.window.title = "HeBT guards"
  t.window.width, t.window.height = 960, 600
  t.modules.audio, t.modules.sound = false, false
end
