package tuning

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"hebt/nodelib"
)

// ParseRate reads a typed rate, which may be a percentage and have a decimal comma. Nothing typed is no rate.
func ParseRate(typed string) (nodelib.Value, error) {
	typed = strings.TrimSpace(typed)
	if typed == "" {
		return nodelib.Value{}, nil
	}
	digits, isPercent := strings.CutSuffix(strings.Replace(typed, ",", ".", 1), "%")
	rate, isNumber := nodelib.Guess(strings.TrimSpace(digits)).AsNumber()
	if isPercent {
		rate = hundredth(rate)
	}
	const remedy = "type a rate from 0 (it never succeeds) to 1 (it always does), or a percentage"
	switch {
	case !isNumber:
		return nodelib.Value{}, errors.New("this is not a number: " + remedy)
	case rate < 0:
		return nodelib.Value{}, errors.New("this is negative: " + remedy)
	case !isPercent && mayBePercent(rate):
		return nodelib.Value{}, fmt.Errorf("this is more than 1: if you mean a percentage, type %s%% or %v", typed, hundredth(rate))
	case rate > 1:
		return nodelib.Value{}, errors.New("this is more than 100%: " + remedy)
	}
	return nodelib.Number(max(rate, 0)), nil // not -0
}

func mayBePercent(rate float64) bool { return rate > 1 && rate <= 100 }

// hundredth moves the decimal point, since dividing by 100 would leave a long tail of decimals.
func hundredth(n float64) float64 {
	moved, _ := strconv.ParseFloat(strconv.FormatFloat(n, 'f', -1, 64)+"e-2", 64)
	return moved
}
