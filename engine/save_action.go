package engine

import (
	"encoding"
	"encoding/json"
	"fmt"
	"reflect"
)

// marshalState writes an action's *S, unless reading it back would quietly lose something.
func marshalState(state any) ([]byte, error) {
	t := reflect.TypeOf(state).Elem()
	if lost := lostInJSON(t, t.String(), map[reflect.Type]bool{}); lost != "" {
		return nil, fmt.Errorf("its state cannot be saved, since %s; keep plain values in exported fields, "+
			"tag the field `json:\"-\"` to leave it out, or give %v the methods MarshalJSON and UnmarshalJSON", lost, t)
	}
	data, err := json.Marshal(state)
	if err != nil {
		return nil, fmt.Errorf("its state cannot be saved: %w", err)
	}
	return data, nil
}

// lostInJSON says which part of a type would not come back from JSON as it was, or returns "".
func lostInJSON(t reflect.Type, path string, seen map[reflect.Type]bool) string {
	if seen[t] || writesItself(t) {
		return ""
	}
	seen[t] = true
	switch t.Kind() {
	case reflect.Pointer:
		return path + " is a pointer, and would come back pointing to a copy"
	case reflect.Interface, reflect.Func, reflect.Chan:
		return fmt.Sprintf("%s has the type %v", path, t)
	case reflect.Array, reflect.Slice, reflect.Map:
		return lostInJSON(t.Elem(), path+"[]", seen)
	case reflect.Struct:
		for i := range t.NumField() {
			f := t.Field(i)
			switch place := path + "." + f.Name; {
			case f.Tag.Get("json") == "-" || f.Name == "_":
			case !f.IsExported() && (!f.Anonymous || f.Type.Kind() != reflect.Struct):
				return place + " is not exported"
			default:
				if lost := lostInJSON(f.Type, place, seen); lost != "" {
					return lost
				}
			}
		}
	}
	return ""
}

func writesItself(t reflect.Type) bool {
	if t.Kind() != reflect.Pointer {
		t = reflect.PointerTo(t)
	}
	return t.Implements(reflect.TypeFor[json.Marshaler]()) && t.Implements(reflect.TypeFor[json.Unmarshaler]()) ||
		t.Implements(reflect.TypeFor[encoding.TextMarshaler]()) && t.Implements(reflect.TypeFor[encoding.TextUnmarshaler]())
}
