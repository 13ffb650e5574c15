package engine

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
)

func checkParams(params []Param) error {
	if len(params) > MaxParams {
		return fmt.Errorf("it has %d parameters; at most %d are allowed", len(params), MaxParams)
	}
	for i := range params {
		switch p := &params[i]; {
		case p.Name == "":
			return errors.New("one of its parameters has no name")
		case paramIndex(params, p.Name) != i:
			return fmt.Errorf("it has two parameters named %q", p.Name)
		case p.wants() == "":
			return fmt.Errorf("its parameter %q has the unknown type %q", p.Name, p.Type)
		case !p.Default.IsZero() && (!p.accepts(p.Default) || !p.Default.finite()):
			return fmt.Errorf("the default of its parameter %q must be %s", p.Name, p.wants())
		}
	}
	return nil
}

func paramIndex(params []Param, name string) int {
	return slices.IndexFunc(params, func(p Param) bool { return p.Name == name })
}

func (p *Param) accepts(v Value) bool {
	switch p.Type {
	case TypeBool:
		return v.kind == KindBool
	case TypeInt:
		return v.kind == KindNumber && v.finite() && v.number == math.Floor(v.number)
	case TypeFloat:
		return v.kind == KindNumber && v.finite()
	case TypeString:
		return v.kind == KindText
	case TypeEnum:
		return v.kind == KindText && slices.Contains(p.Values, v.text)
	default:
		return v.kind != KindNone
	}
}

// wants describes the parameter's type, or is "" for an unknown one.
func (p *Param) wants() string {
	switch p.Type {
	case TypeBool:
		return "true or false"
	case TypeInt:
		return "a whole number"
	case TypeFloat:
		return "a number"
	case TypeString:
		return "a text"
	case TypeEnum:
		return "one of " + strings.Join(p.Values, ", ")
	case TypeAny:
		return "a boolean, a number or a text"
	}
	return ""
}

// unquote tells a written value from a $ reference. A lone dollar sign is a text.
func unquote(written Value) (v Value, reference string) {
	rest, found := strings.CutPrefix(written.text, "$")
	switch {
	case !found || rest == "":
		return written, ""
	case rest[0] == '$':
		return Text(rest), ""
	}
	return Value{}, rest
}

// settle returns what the node's i-th parameter becomes when it is offered v:
// that, or the default if it will not do. It reports false if there is no default.
func (d *def) settle(i int, v Value) (Value, bool) {
	p := &d.params[i]
	if !p.accepts(v) {
		if v = p.Default; v.IsZero() {
			return v, false
		}
	}
	if p.Type == TypeEnum && d.op != opAction && d.op != opCondition && d.op != opSubtree {
		return Number(float64(slices.Index(p.Values, v.text))), true
	}
	return v, true
}

// argument says where a dynamic node finds one of its arguments.
type argument struct {
	from  origin
	at    int32
	value Value
}

type origin uint8

const (
	fromSettled origin = iota // value, as it is
	fromValue                 // value, which the parameter may refuse
	fromBoard                 // the blackboard's key at
	fromSubtree               // the level's args[at], which an enclosing subtree node has resolved
)

func (l *level) argsOf(n *node) []Value {
	if n.dynamic {
		end := int(n.argsAt) + len(n.arguments)
		return l.args[n.argsAt:end:end]
	}
	return n.values
}

// resolve fills in a dynamic node's arguments. If one is bad it changes none,
// so that an action is halted with the arguments of its last tick.
func (r *runner) resolve(n *node) bool {
	for i := range n.arguments {
		if _, ok := r.argument(n, i); !ok {
			p := &n.def.params[i]
			// Frames carry this message, and no other runtime could escape a name just as %q does.
			r.fail(n, fmt.Errorf(`its parameter "%s" needs $%s to be %s, and has no default`, p.Name, n.def.references[i], p.wants()))
			return false
		}
	}
	args := r.level.argsOf(n)
	if r.forcing() {
		r.recorder.formerArgs = append(r.recorder.formerArgs[:0], args...)
	}
	for i := range args {
		args[i], _ = r.argument(n, i)
	}
	return true
}

func (r *runner) argument(n *node, i int) (Value, bool) {
	switch arg := &n.arguments[i]; arg.from {
	case fromSettled:
		return arg.value, true
	case fromBoard:
		return n.def.settle(i, r.agent.board[arg.at])
	case fromSubtree:
		return n.def.settle(i, r.level.args[arg.at])
	default:
		return n.def.settle(i, arg.value)
	}
}
