package textfile_test

import (
	"errors"
	"testing"

	"hebt/serialize/textfile"
)

func TestDecode(t *testing.T) {
	for data, want := range map[string]string{
		"":                              "",
		"plain é":                       "plain é",
		"Latin-1 \xe9":                  "Latin-1 \xe9",
		"\xef\xbb\xbfa":                 "a",
		"\xff\xfea\x00\x3d\xd8\x42\xde": "a🙂",
		"\xfe\xff\x00a\x00\xe9":         "aé",
		"a\x00b\x00":                    "ab",
		"\x00a\x00b":                    "ab",
	} {
		if got, err := textfile.Decode([]byte(data)); err != nil || string(got) != want {
			t.Errorf("%q gives %q, %v; want %q", data, got, err, want)
		}
	}
}

func TestDamageIsPlaced(t *testing.T) {
	_, cutShort := textfile.Decode([]byte("\xff\xfe\n\x00a\x00b"))
	_, halfAPair := textfile.Decode([]byte("\xff\xfe\n\x00a\x00\x3d\xd8b\x00"))
	for _, err := range []error{cutShort, halfAPair, textfile.CheckUTF8([]byte("a\né\xe9"))} {
		if bad, ok := errors.AsType[*textfile.Error](err); !ok || bad.Line != 2 || bad.Column != 2 {
			t.Errorf("got %#v, want line 2, column 2", err)
		}
	}
}

func TestUsesCRLFGoesByMostLines(t *testing.T) {
	for data, want := range map[string]bool{"": false, "a\r\nb\r\nc\n": true, "a\r\nb\nc\n": false, "\xff\xfea\x00\r\x00\n\x00": true} {
		if textfile.UsesCRLF([]byte(data)) != want {
			t.Errorf("%q: want %v", data, want)
		}
	}
}
