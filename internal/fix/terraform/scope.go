package terraform

import (
	"maps"
	"slices"
	"strconv"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"github.com/trueplan/trueplan/internal/engine/terraform/addr"
	"github.com/trueplan/trueplan/internal/engine/terraform/source"
	"github.com/trueplan/trueplan/internal/value"
)

// scope is one instance of a module.
type scope struct {
	*tracer
	module *source.Module
	// prefix starts each address in it: `module.a["x"].`.
	prefix string
	// caller, block and bound are the call that leads here. They are nil at the root.
	caller *scope
	block  *source.Block
	bound  *bindings
	// isSpare is set if the module has no instance in this plan, and isInstalled if it was downloaded.
	isSpare, isInstalled bool

	named    map[string]*node
	children map[string][]*scope
}

// once evaluates a named value the first time that it is asked for. Within a cycle it is opaque.
func (s *scope) once(name string, evaluate func() *node) *node {
	if s.named[name] == nil {
		s.named[name] = &node{}
		s.named[name] = evaluate()
	}
	return s.named[name]
}

func (s *scope) reference(traversal hcl.Traversal, bound *bindings) *node {
	at := traversal.SourceRange()
	if v := bound.lookUp(traversal.RootName()); v != nil {
		return traverse(v, traversal[1:], at)
	}
	names := []string{traversal.RootName()}
	length := addr.SubjectLength(names[0])
	for _, step := range traversal[1:min(length, len(traversal))] {
		switch step := step.(type) {
		case hcl.TraverseAttr:
			names = append(names, step.Name)
		case hcl.TraverseIndex:
			names = append(names, newScalar(step.Key, at).plain().Text())
		}
	}
	if len(names) < length {
		return &node{at: at}
	}

	subject := addr.Subject(names)
	named := s.once(subject, func() *node {
		switch name := names[1]; {
		case names[0] == "var" && s.module.Variables[name] != nil:
			return s.variable(name)
		case names[0] == "local" && s.module.Locals[name] != nil:
			return s.eval(s.module.Locals[name].Expr, nil)
		case names[0] == "module" && s.module.Calls[name] != nil:
			return s.moduleValue(name)
		case s.module.Resources[subject] != nil:
			return s.resource(subject)
		}
		return &node{at: at}
	})
	return traverse(named, traversal[length:], at)
}

// instance is one instance of a resource or of a call.
type instance struct {
	key   addr.Key
	bound *bindings
	// isSpare is set for the one that stands for those which another count or for_each would make.
	isSpare bool
}

// instancesOf lists a block's instances: those that the plan has, and any more that the code shows.
func (s *scope) instancesOf(block *source.Block, address string) []instance {
	planned := s.keys[s.prefix+address]
	count := source.Argument(block.Body, "count")
	forEach := source.Argument(block.Body, "for_each")
	var instances []instance
	var unknown *bindings
	switch {
	case count != nil:
		instances = s.counted(s.eval(count, nil), planned)
		unknown = unknown.with("count", &node{at: count.Range()})
	case forEach != nil:
		instances = s.keyed(s.eval(forEach, nil), planned, forEach.Range())
		unknown = unknown.with("each", &node{at: forEach.Range()})
	default:
		return []instance{{}}
	}
	if len(instances) == 0 {
		return []instance{{key: "[none]", bound: unknown, isSpare: true}}
	}
	return instances
}

func (s *scope) counted(count *node, planned map[addr.Key]bool) []instance {
	count.read(count.at)
	n, _ := strconv.Atoi(count.plain().Text()) // one that is not known adds none
	var instances []instance
	for i := 0; (i < n || i < len(planned)) && s.spend(1); i++ {
		index := newObject(count.at)
		index.set("index", newScalar(cty.NumberIntVal(int64(i)), count.at))
		instances = append(instances, instance{key: addr.IndexKey(i), bound: &bindings{name: "count", value: index}})
	}
	return instances
}

func (s *scope) keyed(collection *node, planned map[addr.Key]bool, at hcl.Range) []instance {
	members, isKnown := membersOf(collection, at)
	each := map[addr.Key]*node{}
	for _, m := range members {
		if collection.kind == list { // the engine took it, so it is a set
			m.key = m.value
		}
		m.key.read(at)
		if isKnown && m.key.plain().IsScalar() {
			each[addr.KeyOf(value.NewString(m.key.plain().Text()))] = m.asObject(at)
		}
	}
	for key := range planned {
		if each[key] == nil {
			each[key] = member{newScalar(cty.StringVal(textOf(key)), at), computed(at, collection)}.asObject(at)
		}
	}
	var instances []instance
	for _, key := range slices.Sorted(maps.Keys(each)) {
		instances = append(instances, instance{key: key, bound: &bindings{name: "each", value: each[key]}})
	}
	return instances
}

// gather returns what a reference to a whole block gives.
func gather(block *source.Block, instances []instance, valueOf func(i int) *node) *node {
	all := &node{kind: list, at: block.TypeRange}
	if source.Argument(block.Body, "count") == nil {
		all = newObject(block.TypeRange)
	}
	for i, in := range instances {
		v := valueOf(i)
		switch {
		case in.key == addr.NoKey:
			return v
		case in.isSpare:
		case all.kind == list:
			all.items = append(all.items, v)
		default:
			all.set(textOf(in.key), v)
		}
	}
	return all
}

// textOf returns a key under for_each without its brackets, quotes and escapes.
func textOf(key addr.Key) string {
	path := addr.Parse("type.name.attribute" + string(key)).Attribute
	return path[len(path)-1].Key
}

// resource follows the arguments of each instance of a resource, and records that it uses them.
func (s *scope) resource(name string) *node {
	block := s.module.Resources[name]
	instances := s.instancesOf(block, name)
	return gather(block, instances, func(i int) *node {
		in := instances[i]
		body := s.body(block.Block, in.bound, resourceMeta)
		address := s.prefix + name + string(in.key)
		s.bodies[address] = body
		use := use{tracer: s.tracer, address: address, resourceType: addr.Parse(name).Type(), at: block.TypeRange}
		use.record(body, nil, in.isSpare || s.isSpare)
		if block.Overridden {
			body.read(block.TypeRange)
		}
		return body
	})
}

// called returns the instances of a module that this one calls.
func (s *scope) called(name string) ([]instance, []*scope) {
	block := s.module.Calls[name]
	if s.calls[s.prefix+name] == nil {
		s.calls[s.prefix+name] = s.instancesOf(block, "module."+name)
		for _, in := range s.calls[s.prefix+name] {
			child := s.newScope(s.module.Children[name], s.prefix+"module."+name+string(in.key)+".")
			child.caller = s
			child.block = block
			child.bound = in.bound
			child.isSpare = s.isSpare || in.isSpare
			child.isInstalled = s.isInstalled || !source.IsLocal(source.Literal(block.Body, "source"))
			s.children[name] = append(s.children[name], child)
		}
	}
	return s.calls[s.prefix+name], s.children[name]
}

func (s *scope) moduleValue(name string) *node {
	instances, children := s.called(name)
	return gather(s.module.Calls[name], instances, func(i int) *node {
		outputs := newObject(s.module.Calls[name].TypeRange)
		for output := range children[i].module.Outputs {
			outputs.fields[output] = func() *node { return children[i].output(output) }
		}
		return outputs
	})
}

func (s *scope) output(name string) *node {
	return s.once(addr.Output(name), func() *node {
		block := s.module.Outputs[name]
		expr := source.Argument(block.Body, "value")
		if expr == nil {
			return &node{at: block.TypeRange}
		}
		return s.eval(expr, nil)
	})
}

// onlyNaming are the arguments that name a resource, and use none of its values.
var onlyNaming = []string{"depends_on", "ignore_changes", "replace_triggered_by", "from", "to"}

// readAll reads every expression of a body, at any depth.
func (s *scope) readAll(body *hclsyntax.Body, bound *bindings) {
	for name, attribute := range body.Attributes {
		if !slices.Contains(onlyNaming, name) {
			s.eval(attribute.Expr, bound).read(attribute.SrcRange)
		}
	}
	for _, block := range body.Blocks {
		s.readAll(block.Body, bound)
	}
}
