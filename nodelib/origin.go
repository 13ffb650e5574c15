package nodelib

// Pos is a place in a file, counted from 1. The zero Pos is unknown.
type Pos struct{ Line, Column int }

// Origin is what a file held around an element besides its meaning: where it stood, its comments and
// the keys that this version does not know. Edits carry it along, so that saving loses none of it.
// An element made in the editor has a nil Origin, on which every method works.
type Origin struct {
	Pos      Pos
	Keys     []KeyPos
	Comments []Comment
	Unknown  []UnknownKey
}

// KeyPos places one value within an element. Key is a dotted path, such as "with.gait" or "stack.1".
type KeyPos struct {
	Key string
	Pos Pos
}

// Comment holds the comments at one dotted key of an element, or at the element itself if Key is empty.
type Comment struct {
	Key                  string
	Above, Beside, Below string
}

// UnknownKey is a key that this version does not know, with its value as YAML.
type UnknownKey struct {
	Key  string
	YAML string
	Pos  Pos
}

// At returns where the value of a dotted key stood, or else where the element did.
func (o *Origin) At(key string) Pos {
	if o == nil {
		return Pos{}
	}
	for _, k := range o.Keys {
		if k.Key == key {
			return k.Pos
		}
	}
	return o.Pos
}

// UnknownKeys returns the keys that were kept without being understood.
func (o *Origin) UnknownKeys() []UnknownKey {
	if o == nil {
		return nil
	}
	return o.Unknown
}
