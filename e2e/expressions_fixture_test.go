package e2e

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// samples are values of every type. The configuration offers each in several ways: see routes.
var samples = map[string]string{
	"word": `"a"`, "blank": `""`, "numeral": `"3"`, "greek": `"ΐßǅ👩‍👩‍👧"`, "whole": "2", "fraction": "1.5", "tenth": "0.1", "yes": "true", "no": "false",

	"nothing": "null", "null_string": "tostring(null)", "null_number": "tonumber(null)",
	"null_list": `(true ? null : tolist(["a"]))`, "null_set": `(true ? null : toset(["a"]))`,
	"null_map": `(true ? null : tomap({ a = "x" }))`, "null_object": `(true ? null : { a = "x" })`,

	"empty_tuple": "[]", "empty_object": "{}", "empty_list": `slice(tolist(["a"]), 0, 0)`,
	"empty_numbers": "slice(tolist([1]), 0, 0)", "empty_set": `setsubtract(["a"], ["a"])`,
	"empty_map": `(true ? {} : tomap({ a = "x" }))`, "empty_map_of_numbers": "(true ? {} : tomap({ a = 1 }))",
	"empty_objects": `slice(tolist([{ a = "x" }]), 0, 0)`,

	"tuple": `["b", "a", "b"]`, "sorted_tuple": `["a", "b"]`, "mixed_tuple": `["a", 1, true]`, "tuple_with_null": `["a", null, ""]`,
	"list": `tolist(["b", "a"])`, "sorted_list": `tolist(["x", "y"])`, "short_list": `tolist(["a"])`, "numerals": `tolist(["10", "9"])`,
	"set": `toset(["y", "x"])`, "short_set": `toset(["a"])`, "list_with_null": `tolist(["a", null])`,
	"tuple_of_numbers": "[10, 9, 2]", "list_of_numbers": "tolist([10, 2])", "set_of_numbers": "toset([10, 9, 2])",
	"tuple_of_bools": "[true, false]", "list_of_bools": "tolist([true, true])", "set_of_bools": "toset([true, false])",
	"list_of_lists": `tolist([tolist(["b", "a"]), tolist(["c"])])`, "list_of_sets": `tolist([toset(["b", "a"])])`,
	"tuple_of_objects": `[{ a = "x", l = ["q", "p"] }, { a = 1, l = [] }]`,
	"list_of_objects":  `tolist([{ a = "y", l = tolist(["q", "p"]) }, { a = "x", l = tolist(["r"]) }])`,
	"set_of_objects":   `toset([{ a = "y", n = 10 }, { a = "x", n = 9 }])`, "block": `tolist([{ a = "x", b = tostring(null) }])`,

	"object": `{ a = "x", b = "y" }`, "mixed_object": `{ a = 1, b = "y", l = ["q"], z = null }`, "numbered": `{ "0" = "x", "2" = "y" }`,
	"map": `tomap({ a = "x" })`, "numbered_map": `tomap({ "0" = "x", "2" = "3" })`, "map_of_numbers": "tomap({ a = 1, b = 2 })",
	"object_of_lists": `{ a = ["q", "p"], b = ["p"] }`, "map_of_lists": `tomap({ a = tolist(["q", "p"]), b = tolist(["p"]) })`,
	"map_of_sets": `tomap({ a = toset(["q", "p"]) })`, "map_of_objects": `tomap({ a = { a = "x" }, b = { a = "y" } })`,
}

// routes are the locals that hold the samples.
var routes = []string{
	"local.written", // known while planning
	"local.late",    // unknown while planning, and predicted
	"local.lost",    // from the plan's JSON, with no types
	"local.shaped",  // from the plan's JSON, with a schema
	"local.hidden",  // unknown to trueplan too
}

// constants are operands that the samples lack, most of them for particular functions.
var constants = []string{
	`"b"`, `"l"`, `"z"`, `"x"`, `"Ab c"`, `" é1\n"`, `"a,b-c"`, `"true"`, `"0"`, `"2"`, `"-1"`, `"1.50"`, `"1e3"`, `"Inf"`, `"/a/b/"`, `"<&>\u0008"`,
	`"e\u0301"`, `"l'x ÿ"`, "0", "1", "3", "4", "8", "10", "(-1)", "(-7)", "0.5", "(-2.25)", "1e20", "123456789012", "(1 / 3)", "(1 / 0)", "null",
	`"%s"`, `"%d"`, `"%v"`, `"%s-%s"`, `"%03d/%q"`, `"%-4s|%[1]v"`, `"%x%%"`, `"%.2f"`, `"%#v"`,
	`"^a"`, `"[a-c]+"`, `"(a)|(b)"`, `"(?P<a>.)"`, `"("`, `"/[a-c]+/"`, `"/(.)b/"`, `"<$0$1>"`, `"YQ=="`, `"/w=="`,
	`"{\"a\":[1,0.10,null],\"b\":{}}"`, `"[\"b\",\"a\"]"`, `"{\"a\":1,\"a\":\"x\"}"`, `"1 2"`, `"a,b\n1,2\n"`,
	`"a: [b, 1]\nb:\n  z: 'no'\n  l: yes\n"`, `"- on\n- null\n- |\n  x\n"`, `"a: 1_000"`, `"a: 0o7\nb: 2001-01-01"`,
	`"2024-02-29T23:59:59Z"`, `"2024-01-01T00:00:00+01:00"`, `"YYYY-MM-DD hh:mm"`, `"90m"`,
	`"10.1.0.0/16"`, `"192.168.1.7/24"`, `"fd00::/56"`, `"0.0.0.0/0"`, `"010.0.0.0/8"`,
	`"${local.hidden.word}-"`, `[local.hidden.word, "a"]`, `["${local.hidden.word}-", "a"]`, `{ a = local.hidden.whole, b = "y" }`,
	"terraform_data.fresh.id", "(local.hidden.yes)", "(!local.hidden.yes)", "(local.hidden.whole > 1)",
	"local.new_text", `["a", local.new_text]`, `{ a = local.new_text, b = 1 }`, `[{ a = local.new_text }]`,
	`[local.hidden.list, "a"]`, `[terraform_data.fresh.id]`, `{ a = local.hidden.set }`, "terraform_data.partly.input.set", "terraform_data.partly.input.list",
	`["a", local.lost.set]`, `[local.lost.null_list]`, `{ a = local.lost.set }`, `sensitive("a")`, `sensitive(null)`, `sensitive(["b", "a"])`,
	"local.written.missing", "local.lost.empty_list[0]", `"${local.written.missing}-"`, "[local.written.missing]",
	"terraform_data.none", "terraform_data.many[*].output", "terraform_data.many[0].input", `terraform_data.keyed["x"].output`,
	"module.one", "module.one.out", "module.none", "module.many", "module.many[1].out", "module.many[*].out",
	"module.by_set", `module.by_set["x"].out`, "module.by_map", "module.by_nothing", "var.given", "var.untyped",
	`"files/plain"`, `"./files/windows"`, `"${path.module}/files/accents"`, `"echo/../files/binary"`, `"files/empty"`,
	`"files/greeting"`, `"files/loop"`, `"files/lone"`, `"files"`, `"files/none"`,
}

// conversions are types of a module's variables, with the samples that each accepts.
var conversions = [][2]string{
	{"string", "word whole tenth yes null_string null_number nothing"},
	{"number", "numeral whole null_string"},
	{"any", "set nothing"},
	{"list(string)", "set set_of_numbers mixed_tuple empty_numbers null_set tuple_with_null"},
	{"set(string)", "tuple list_of_numbers empty_list"},
	{"set(number)", "numerals"},
	{"map(string)", "map_of_numbers empty_object null_map"},
	{"map(list(string))", "map_of_sets object_of_lists"},
	{"list(any)", "set list mixed_tuple empty_numbers"},
	{"map(any)", "object map_of_numbers map_of_lists"},
	{"object({ a = any, b = optional(string) })", "mixed_object map"},
	{`object({ a = string, z = optional(set(string), ["v", "a"]) })`, "mixed_object null_object"},
	{`list(object({ a = string, b = optional(string, "d") }))`, "set_of_objects block tuple_of_objects empty_objects"},
	{`map(object({ a = string, o = optional(object({ n = optional(number, 1) }), {}) }))`, "map_of_objects empty_object"},
	{"list(string)\n nullable = false\n default = [1]", "null_list nothing list"},
}

const fixtureText = `
variable "given" {
  type    = object({ n = number, t = optional(set(string), ["v", "a"]) })
  default = { n = "2" }
}
variable "untyped" { default = { a = ["b", "a"], z = null } }

resource "terraform_data" "held"   { input = { note = local.note, samples = local.written } }
resource "terraform_data" "shaped" { input = { note = local.note, samples = local.written } }
resource "terraform_data" "fresh"  { triggers_replace = local.note }
resource "terraform_data" "partly" {
  input = { set = toset(["z", local.late.word]), list = ["z", local.late.word] }
}
resource "terraform_data" "none"   { count = 0 }
resource "terraform_data" "many" {
  count = 2
  input = { a = "${local.note}${count.index}", l = toset(["q"]) }
}
resource "terraform_data" "keyed" {
  for_each = local.lost.set
  input    = [local.note, each.key, each.value]
}

locals {
  late   = terraform_data.held.output.samples
  lost   = terraform_data.held.input.samples
  shaped = terraform_data.shaped.input.samples
  hidden = [local.written][length(terraform_data.fresh.id) - 36]

  new_text = "${terraform_data.fresh.id}-"
}

module "one" {
  source = "./echo"
  in     = local.late.object
}
module "none" {
  source = "./echo"
  count  = 0
}
module "many" {
  source = "./echo"
  count  = 2
  in     = "${local.late.word}${count.index}"
}
module "by_set" {
  source   = "./echo"
  for_each = local.lost.set
  in       = [each.key, each.value]
}
module "by_map" {
  source   = "./echo"
  for_each = local.lost.map_of_sets
  in       = { a = each.key, l = each.value }
}
module "by_nothing" {
  source   = "./echo"
  for_each = local.lost.empty_set
}
`

// fixture returns the configuration's files, and a reference to each converted variable.
func fixture() (files map[string]string, converted []string) {
	var main, types strings.Builder
	main.WriteString(fixtureText + "locals {\n written = {\n")
	for _, name := range slices.Sorted(maps.Keys(samples)) {
		fmt.Fprintf(&main, "%s = %s\n", name, samples[name])
	}
	main.WriteString("}\n}\nmodule \"types\" {\n source = \"./types\"\n")
	for _, conversion := range conversions {
		for sample := range strings.FieldsSeq(conversion[1]) {
			for _, route := range []string{"late", "lost"} {
				name := fmt.Sprint(route, "_", sample, "_", len(converted))
				fmt.Fprintf(&main, "%s = local.%s.%s\n", name, route, sample)
				fmt.Fprintf(&types, "variable %q {\n type = %s\n}\noutput %[1]q { value = var.%[1]s }\n", name, conversion[0])
				converted = append(converted, "module.types."+name)
			}
		}
	}
	files = map[string]string{
		"main.tf":       main.String() + "}\n",
		"types/main.tf": types.String(),
		"echo/main.tf":  "variable \"in\" { default = null }\noutput \"out\" { value = var.in }\noutput \"a\" { value = 1 }\n",
	}
	maps.Copy(files, besideFixture)
	return files, converted
}

// besideFixture are files for the functions that read them.
var besideFixture = map[string]string{
	"files/plain":    "one\ntwo\n",
	"files/empty":    "",
	"files/windows":  "\ufeffone\r\n%{ if true ~}\r\n${a}\r\n%{ endif ~}\r\n",
	"files/accents":  "e\u0301 ${a}\u0301",
	"files/binary":   "\xff\x00${a}",
	"files/greeting": "Hello, ${a}! $${a} %%{a} \\n \"${upper(\"x\")}\"\n",
	"files/loop":     "%{ for k, v in a ~}\n  ${k}=${jsonencode(v)}\n%{~ endfor }\n",
	"files/lone":     "${a}",
	"files/encoded":  "${jsonencode({ a = a, z = try(a.z, a[0], null) })}\n",
	"files/unused":   "%{ if false }${missing}%{ endif }.",
	"files/nested":   "${templatefile(\"files/greeting\", { a = a })}${file(\"files/plain\")}",
	"files/reads":    "${a}${file(\"files/plain\")}",
	"files/module":   "${path.module}${local.note}",
	"files/broken":   "${a",
}

// usesOfFiles gives each file to each function, and to templatefile() with values of many kinds.
func usesOfFiles() []string {
	variables := []string{
		"{}", "local.lost.map", "local.shaped.map", "local.late.numbered", "{ a = local.late.word, b = local.hidden.word }",
		"{ a = local.late.tenth }", "{ a = local.late.nothing }", "{ a = local.late.set }", "{ a = local.lost.set }",
		"{ a = local.late.mixed_object }", `{ a = sensitive("a") }`, "{ a = local.hidden.word }",
	}
	var uses []string
	for _, name := range slices.Sorted(maps.Keys(besideFixture)) {
		for function := range strings.FieldsSeq("file filebase64 filemd5 filebase64sha256") {
			uses = append(uses, fmt.Sprintf("%s(%q)", function, name))
		}
		for _, given := range variables {
			uses = append(uses, fmt.Sprintf("templatefile(%q, %s)", name, given))
		}
	}
	return uses
}

// onceWrong are expressions on which a simpler evaluator and some engine differed.
var onceWrong = []string{
	`contains(["a"], local.late.null_string)`, `merge(local.late.null_object)`, `signum(0.5)`,
	`yamldecode("a: &a {x: 1}\nb: &b {y: 2}\nc:\n  <<: [*a, *b]\n")`, `index(toset(["a"]), "a")`,
	`lookup(tomap({ a = "x" }), "a", [])`, `lookup({ a = "x" }, [], "d")`, `cidrsubnets("0.0.0.0/0", 1, 1)`, `cidrsubnets("::/0", 8, 8)`,
	`(local.late.nothing != null && local.late.nothing.a)`, `(local.late.nothing == null || local.late.nothing.a)`,
	`element(local.late.list, -1)`, `format("%v", null)`, `jsondecode("{\"a\":1,\"a\":\"x\"}")`, `yamldecode("c: 1_000")`,

	`setproduct(["b", "a", "b"], local.lost.set)`, `coalesce(["b", "a"], local.lost.set)`, `tolist([["b", "a"], local.lost.set])`,
	`tomap({ a = ["b", "a"], b = local.lost.set })`, `distinct([["b", "a"], local.lost.set])`,
	`contains([local.lost.set], ["x", "y"])`, `contains([local.lost.sorted_list], ["x", "y"])`, `contains([local.lost.map], { a = "x" })`,
	`(keys(local.lost.map) == tolist(["a"]))`, `(keys(local.lost.map) == ["a"])`, `lookup(local.lost.map_of_numbers, "z", "3")`,
	`setsubtract([10, 9], local.lost.empty_list)`, `local.lost.null_list[*]`, `concat(local.lost.list, local.lost.set)`,
	`zipmap(["a", "b"], local.lost.set)`, `lookup(local.lost.map, "z", [])`, `merge(local.lost.null_list, {})`,
	`compact([local.lost.null_list])`, `compact(local.lost.null_map)`, `tostring(local.lost.null_list)`, `tolist(local.lost.null_map)`,
	`toset(local.lost.null_string)`, `tonumber(local.lost.null_list)`,
}

// idioms are common in modules, and must stay known.
var idioms = []string{
	`try(terraform_data.none[0].id, null)`, `try(terraform_data.many[0].output.a, null)`, `try(module.none[0].out, "")`,
	`element(concat(terraform_data.none[*].id, [""]), 0)`, `one(terraform_data.none[*].id)`, `join("", terraform_data.many[*].output.a)`,
	`(false ? terraform_data.none[0].id : 0)`, `try(local.lost.map["z"], "d")`, `lookup(local.lost.map, "z", "")`,
	`try(local.shaped.block[0].a, null)`, `merge(local.lost.map, { b = "y" })`, `coalesce(local.lost.null_string, "x")`,
	`try(["a", terraform_data.fresh.id], [])[0]`, `(local.late.nothing != null && local.late.nothing.a)`,
	`can(regex("^z", local.late.word))`, `{ for k, m in module.by_set : k => m.out }`, `(local.shaped.set == toset(["x", "y"]))`,
	`templatefile("${path.module}/files/greeting", { a = local.late.word })`, `templatefile("files/loop", { a = local.late.map })`,
	`templatefile("files/windows", local.late.object)`, `templatefile("files/encoded", { a = local.late.mixed_object })`,
	`try(element(["a", terraform_data.fresh.id], 0), "")`, `element(concat(["a", terraform_data.fresh.id], [""]), 0)`,
	`try([{ a = "x" }, { a = terraform_data.fresh.id }][*].a, [])[0]`, `coalescelist(["a", terraform_data.fresh.id], [""])[0]`,
	`slice(["a", terraform_data.fresh.id], 0, 1)`, `lookup({ a = "x", b = terraform_data.fresh.id }, "a", "")`,
	`merge({ a = terraform_data.fresh.id }, { b = "y" }).b`, `flatten([["a"], [local.new_text]])[0]`,
	`values({ a = "x", b = terraform_data.fresh.id })[0]`, `[for v in ["a", terraform_data.fresh.id] : upper(v)][0]`,
}
