package client

import "testing"

func TestAddress(t *testing.T) {
	for typed, want := range map[string]string{
		"": "127.0.0.1:16777", " 80 ": "127.0.0.1:80", ":80": "127.0.0.1:80", "devkit": "devkit:16777", "devkit:1": "devkit:1",
		"::1": "[::1]:16777", "[::1]": "[::1]:16777", "[::1]:9": "[::1]:9",
		"0": "", "70000": "", "a:b": "", "a:": "", "a:1:2": "", "http://a": "", "my game": "",
	} {
		if got, err := Address(typed); got != want || (err != nil) != (want == "") {
			t.Errorf("%q: got %q and %v, want %q", typed, got, err, want)
		}
	}
}
