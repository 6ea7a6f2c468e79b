package terraform

import (
	"maps"
	"slices"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/trueplan/trueplan/internal/engine/terraform/addr"
	"github.com/trueplan/trueplan/internal/engine/terraform/source"
	"github.com/trueplan/trueplan/internal/fix/patch"
	"github.com/trueplan/trueplan/internal/value"
)

// The work on a configuration is bounded by the size of its plan, since loops can multiply each other.
const (
	freeSteps        = 1_000_000
	stepsPerInstance = 2_000
)

// tracer follows every value of a configuration from where it is written to where it is used.
type tracer struct {
	*Folder
	// keys has the instance keys that the plan lists for each resource and call.
	keys  map[string]map[addr.Key]bool
	calls map[string][]instance
	sites map[siteKey]*site
	// bodies has the arguments of each resource instance, by its address.
	bodies map[string]*node
	steps  int
}

// siteKey is the same for one stretch of one file, by whichever call or link it is reached.
type siteKey struct {
	file *patch.File
	patch.Span
	isBlockList bool
}

func trace(folder *Folder) *tracer {
	t := newTracer(folder)
	t.newScope(folder.Source.Root, "").visit()
	return t
}

func newTracer(folder *Folder) *tracer {
	t := &tracer{
		Folder: folder,
		keys:   map[string]map[addr.Key]bool{},
		calls:  map[string][]instance{},
		sites:  map[siteKey]*site{},
		bodies: map[string]*node{},
	}
	for _, address := range folder.Instances {
		prefix := ""
		for _, call := range address.Module {
			t.addKey(prefix+"module."+call.Name, call.Key)
			prefix += "module." + call.Name + string(call.Key) + "."
		}
		t.addKey(prefix+address.Block, address.Key)
	}
	return t
}

func (t *tracer) addKey(block string, key addr.Key) {
	if t.keys[block] == nil {
		t.keys[block] = map[addr.Key]bool{}
	}
	t.keys[block][key] = true
}

// spend counts work, and reports whether more may be done.
func (t *tracer) spend(steps int) bool {
	t.steps += steps
	return t.steps <= freeSteps+stepsPerInstance*len(t.Instances)
}

func (t *tracer) newScope(module *source.Module, prefix string) *scope {
	return &scope{tracer: t, module: module, prefix: prefix, named: map[string]*node{}, children: map[string][]*scope{}}
}

// visit follows all in a module that has an effect: what is only declared, and never used, has none.
func (s *scope) visit() {
	m := s.module
	if !s.spend(len(m.Resources) + len(m.Calls)) {
		return
	}
	for _, name := range slices.Sorted(maps.Keys(m.Resources)) {
		s.once(name, func() *node { return s.resource(name) })
	}
	for _, name := range slices.Sorted(maps.Keys(m.Outputs)) {
		if s.caller == nil {
			s.output(name).read(m.Outputs[name].TypeRange)
		}
		s.readChecks(m.Outputs[name])
	}
	for _, name := range slices.Sorted(maps.Keys(m.Variables)) {
		s.readChecks(m.Variables[name])
	}
	for _, provider := range m.Providers {
		s.readAll(provider.Body, nil)
	}
	for _, other := range m.Others {
		s.readAll(other.Body, nil)
	}
	for _, name := range slices.Sorted(maps.Keys(m.Calls)) {
		s.readChecks(m.Calls[name])
		_, children := s.called(name)
		for _, child := range children {
			child.visit()
		}
	}
}

// readChecks reads a block's validations and conditions, which another spelling might fail.
func (s *scope) readChecks(block *source.Block) {
	for _, nested := range block.Body.Blocks {
		s.readAll(nested.Body, nil)
	}
}

// siteOf returns the one site of an expression, a block or the blocks of one type.
func (s *scope) siteOf(syntax hclsyntax.Node) *site {
	at := syntax.Range()
	blocks, isBlockList := syntax.(hclsyntax.Blocks)
	if isBlockList {
		at = blocks[0].Range()
	}
	file := s.files[at.Filename]
	if file == nil {
		return nil
	}
	key := siteKey{file, spanOf(at), isBlockList}
	if s.sites[key] == nil {
		s.sites[key] = &site{
			file: file, Span: key.Span, syntax: syntax,
			spareUses: map[argument]hcl.Range{}, readings: map[reading]bool{},
		}
	}
	found := s.sites[key]
	found.isInstalled = found.isInstalled || s.isInstalled
	return found
}

func spanOf(at hcl.Range) patch.Span { return patch.Span{Start: at.Start.Byte, End: at.End.Byte} }

// use is one resource instance's use of the values in its block.
type use struct {
	*tracer
	address, resourceType string
	at                    hcl.Range
}

// record notes at each site inside a value that the instance gets it.
func (u use) record(n *node, names value.Path, isSpare bool) {
	if !u.spend(1) {
		return
	}
	if n.site != nil && isSpare {
		n.site.spareUses[argument{u.resourceType, names.String()}] = u.at
	} else if n.site != nil {
		n.site.users = append(n.site.users, u.address)
	}

	for _, spare := range n.spare {
		u.record(spare, names, true)
	}
	if n.encodes != nil {
		u.record(n.encodes, names, isSpare)
	}
	for _, item := range n.items {
		u.record(item, names, isSpare)
	}
	for _, name := range n.names() {
		u.record(n.field(name), names.Then(value.Key(name)), isSpare)
	}
}
