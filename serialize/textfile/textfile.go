// Package textfile reads text as people save it: with a byte-order mark, in UTF-16, with any line ends.
package textfile

import (
	"bytes"
	"encoding/binary"
	"unicode/utf16"
	"unicode/utf8"
)

// Error says where and why bytes are not text.
type Error struct {
	Line, Column int
	Message      string
}

func (e *Error) Error() string { return e.Message }

func errorAfter(text []byte, message string) *Error {
	last := text[bytes.LastIndexByte(text, '\n')+1:]
	return &Error{bytes.Count(text, []byte("\n")) + 1, utf8.RuneCount(last) + 1, message}
}

// Decode drops a byte-order mark and turns UTF-16 into UTF-8. Other bytes come back as they are, since
// a format may declare an encoding of its own: see CheckUTF8. The error is an *Error.
func Decode(data []byte) ([]byte, error) {
	has := func(prefix string) bool { return bytes.HasPrefix(data, []byte(prefix)) }
	switch {
	case has("\xef\xbb\xbf"):
		return data[3:], nil
	case has("\xff\xfe\x00\x00"), has("\x00\x00\xfe\xff"):
		return nil, errorAfter(nil, "the file is in UTF-32: save it as UTF-8")
	case has("\xff\xfe"):
		return fromUTF16(data[2:], binary.LittleEndian)
	case has("\xfe\xff"):
		return fromUTF16(data[2:], binary.BigEndian)
	// Every format starts with an ASCII character, which gives away UTF-16 that has no mark.
	case len(data) >= 4 && len(data)%2 == 0 && data[0] != 0 && data[1] == 0 && data[2]|data[3] != 0:
		return fromUTF16(data, binary.LittleEndian)
	case len(data) >= 4 && len(data)%2 == 0 && data[0] == 0 && data[1] != 0 && data[2]|data[3] != 0:
		return fromUTF16(data, binary.BigEndian)
	}
	return data, nil
}

func fromUTF16(data []byte, order binary.ByteOrder) ([]byte, error) {
	const damaged = "the file's UTF-16 text is damaged or cut short here: mend it and save it as UTF-8"
	text := make([]byte, 0, len(data)/2)
	for len(data) > 0 {
		if len(data) < 2 {
			return nil, errorAfter(text, damaged)
		}
		r := rune(order.Uint16(data))
		data = data[2:]
		if utf16.IsSurrogate(r) {
			if len(data) < 2 {
				return nil, errorAfter(text, damaged)
			}
			if r = utf16.DecodeRune(r, rune(order.Uint16(data))); r == utf8.RuneError {
				return nil, errorAfter(text, damaged)
			}
			data = data[2:]
		}
		text = utf8.AppendRune(text, r)
	}
	return text, nil
}

// CheckUTF8 returns an *Error for the first byte that is not UTF-8, if there is one.
func CheckUTF8(text []byte) error {
	if utf8.Valid(text) {
		return nil
	}
	for i := 0; ; {
		r, size := utf8.DecodeRune(text[i:])
		if r == utf8.RuneError && size == 1 {
			return errorAfter(text[:i], "this character is not UTF-8; the file may be in Windows-1252 or Latin-1: save it as UTF-8")
		}
		i += size
	}
}

// UsesCRLF reports whether most of a file's lines end as on Windows.
func UsesCRLF(data []byte) bool {
	text, err := Decode(data)
	return err == nil && 2*bytes.Count(text, []byte("\r\n")) > bytes.Count(text, []byte("\n"))
}

// ToLF ends every line with a line feed alone.
func ToLF(text []byte) []byte {
	if bytes.IndexByte(text, '\r') < 0 {
		return text
	}
	return bytes.ReplaceAll(bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n")), []byte("\r"), []byte("\n"))
}

// ToCRLF ends every line as on Windows. The text's lines must end with a line feed alone.
func ToCRLF(text []byte) []byte { return bytes.ReplaceAll(text, []byte("\n"), []byte("\r\n")) }

// ConflictLine returns the line on which a merge conflict starts, or 0 if the text has none.
func ConflictLine(text []byte) int {
	const marker = "\n<<<<<<<"
	if bytes.HasPrefix(text, []byte(marker[1:])) {
		return 1
	}
	if i := bytes.Index(text, []byte(marker)); i >= 0 {
		return bytes.Count(text[:i], []byte("\n")) + 2
	}
	return 0
}
