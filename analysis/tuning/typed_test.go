package tuning

import (
	"strings"
	"testing"
)

func TestATypedRateIsReadOrExplained(t *testing.T) {
	for typed, want := range map[string]string{"": "", " 0.35 ": "0.35", "0,4": "0.4", "35%": "0.35", "12,5 %": "0.125", "1": "1", "-0": "0"} {
		if got, err := ParseRate(typed); err != nil || got.Text != want {
			t.Errorf("%q became %q, %v", typed, got.Text, err)
		}
	}
	for typed, want := range map[string]string{"abc": "not a number", "NaN": "not a number", "%": "not a number", "0,1,2": "not a number",
		"-0.2": "negative", "35": "type 35% or 0.35", "120%": "more than 100%", "500": "more than 100%"} {
		if _, err := ParseRate(typed); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v, want %q", typed, err, want)
		}
	}
}
