// Package e2e tests the real program in a real window, under Xvfb, with xdotool for mouse and keyboard.
//
// The program is built with the probe tag, which lets a test ask where things are on the screen. Every
// action goes through the X server. Set HEBT_SHOTS to a folder to keep a screenshot of each stage.
package e2e
