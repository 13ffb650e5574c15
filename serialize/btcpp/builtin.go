package btcpp

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"hebt/model"
	"hebt/nodelib"
)

// portless pairs their types with ours. Of several for one of ours, an export writes the first.
func portless() [][2]string {
	return [][2]string{
		{"Sequence", nodelib.Sequence}, {"AsyncSequence", nodelib.Sequence},
		{"Fallback", nodelib.Selector}, {"AsyncFallback", nodelib.Selector},
		{"ReactiveSequence", "reactive_sequence"}, {"ReactiveFallback", "reactive_selector"},
		{"Inverter", "invert"}, {"ForceSuccess", "ignore_failure"}, {"ForceFailure", "force_failure"},
		{"AlwaysSuccess", "succeed"}, {"AlwaysFailure", "fail"}, {"KeepRunningUntilFailure", "loop"},
	}
}

func wholeNumber(text string) (int, bool) {
	n, err := strconv.ParseInt(strings.TrimSpace(text), 10, 32)
	return int(n), err == nil
}

func builtinNode(ours, param string, value float64) *model.Node {
	return &model.Node{Type: ours, With: []nodelib.Setting{{Name: param, Value: nodelib.Number(value)}}}
}

// toBuiltin returns the built-in that behaves like one of their nodes, or nil.
func toBuiltin(id string, ports attributes, children int, n notation) *model.Node {
	for _, pair := range portless() {
		if pair[0] == id && pair[1] == "loop" {
			return builtinNode("loop", "times", 0)
		} else if pair[0] == id {
			return &model.Node{Type: pair[1]}
		}
	}
	only := func(port string, least int) (float64, bool) {
		value, ok := wholeNumber(ports.get(port))
		return float64(value), ok && len(ports) == 1 && value >= least
	}
	switch id {
	case "Repeat":
		if times, ok := only("num_cycles", -1); ok && times != 0 {
			return builtinNode("loop", "times", max(times, 0))
		}
	case "RetryUntilSuccessful", "RetryUntilSuccesful":
		if attempts, ok := only("num_attempts", -1); ok && attempts != 0 {
			return builtinNode("until_success", "attempts", max(attempts, 0))
		}
	case "Timeout":
		if msec, ok := only("msec", 1); ok && children > 0 {
			return builtinNode("timeout", "seconds", msec/1000)
		}
	case "Sleep":
		if msec, ok := only("msec", 0); ok && children == 0 {
			return builtinNode("wait", "seconds", msec/1000)
		}
	case "Parallel":
		return toParallel(ports, children, n)
	case "SetBlackboard":
		key := ports.get("output_key")
		if len(ports) == 2 && ports.has("value") && isPlainKey(key) {
			value := anyParam("value")
			return &model.Node{Type: "set", With: []nodelib.Setting{
				{Name: "key", Value: nodelib.Text(key)}, {Name: "value", Value: n.decode("value", ports.get("value"), &value)}}}
		}
	}
	return nil
}

// isPlainKey is false where output_key is empty, or says where to find the key.
func isPlainKey(key string) bool {
	key = strings.TrimSpace(key)
	return key != "" && !strings.ContainsAny(key[:1], "{$@")
}

func parallelPorts(d dialect) (successes, failures string) {
	if d == v4 {
		return "success_count", "failure_count"
	}
	return "success_threshold", "failure_threshold"
}

func toParallel(ports attributes, children int, n notation) *model.Node {
	successPort, failurePort := parallelPorts(v3)
	if !ports.has(successPort) {
		if n.dialect != v4 {
			return nil
		}
		successPort, failurePort = parallelPorts(v4)
	}
	node := builtinNode(nodelib.Parallel, "successes", 0)
	for _, port := range ports {
		count, ok := wholeNumber(port.Value)
		if count < -1 {
			count = max(children+count+1, 0)
		}
		value := nodelib.Number(float64(max(count, 0)))
		switch {
		case !ok || count == 0 || count > children:
			return nil
		case port.Name == successPort && (count == -1 || count == children):
			node.Set("successes", value)
		case port.Name == failurePort:
			node.Set("failures", value)
		default:
			return nil
		}
	}
	return node
}

// countOf gives a count of ours as theirs, where -1 has no end.
func countOf(v nodelib.Value, fallback float64) (string, bool) {
	count, ok := v.AsNumber()
	if !v.Given() {
		count, ok = fallback, true
	}
	if count == 0 {
		count = -1
	}
	return nodelib.Number(count).Text, ok && count <= math.MaxInt32
}

func millisecondsOf(v nodelib.Value) (string, bool) {
	seconds, ok := v.AsNumber()
	msec := math.Round(seconds * 1000)
	return nodelib.Number(msec).Text, ok && msec/1000 == seconds && msec <= math.MaxInt32
}

// fromBuiltin is the inverse of toBuiltin. It also spells a parallel that toBuiltin would not take back.
func fromBuiltin(node *model.Node, children int, n notation) (id string, ports attributes, ok bool) {
	switch node.Type {
	case "loop":
		if times, ok := countOf(node.Get("times"), 0); times != "-1" || !ok {
			return "Repeat", pairs("num_cycles", times), ok
		}
	case "until_success":
		attempts, ok := countOf(node.Get("attempts"), 0)
		return "RetryUntilSuccessful", pairs("num_attempts", attempts), ok
	case "timeout":
		msec, ok := millisecondsOf(node.Get("seconds"))
		return "Timeout", pairs("msec", msec), ok && msec != "0"
	case "wait":
		msec, ok := millisecondsOf(node.Get("seconds"))
		spread, isNumber := node.Get("spread").AsNumber()
		return "Sleep", pairs("msec", msec), ok && (!node.Get("spread").Given() || isNumber && spread == 0)
	case nodelib.Parallel:
		successes, failures := parallelPorts(n.dialect)
		return "Parallel", pairs(successes, parallelCount(node.Get("successes"), children, n), failures, parallelCount(node.Get("failures"), children, n)), true
	case "set":
		key, value := node.Get("key").Text, anyParam("value")
		return "SetBlackboard", pairs("output_key", key, "value", n.encode(node.Get("value"), &value)), isPlainKey(key)
	}
	for _, pair := range portless() {
		if pair[1] == node.Type {
			return pair[0], nil, true
		}
	}
	return "", nil, false
}

func parallelCount(v nodelib.Value, children int, n notation) string {
	if _, isKey := v.Reference(); isKey {
		return n.encode(v, &nodelib.Param{})
	}
	if count, _ := v.AsNumber(); count > float64(children) {
		return "-1"
	}
	count, _ := countOf(v, 1)
	return count
}

// stillMeans reports whether a remembered spelling is that of the node as it is now.
func stillMeans(id string, ports attributes, node *model.Node, children int, n notation) bool {
	read := toBuiltin(id, ports, children, n)
	return read != nil && read.Type == node.Type && len(read.With) == len(node.With) &&
		!slices.ContainsFunc(read.With, func(s nodelib.Setting) bool { return node.Get(s.Name) != s.Value })
}
