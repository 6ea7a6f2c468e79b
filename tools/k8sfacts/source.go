package main

import (
	"cmp"
	"go/ast"
	"go/constant"
	"go/parser"
	"go/token"
	"go/types"
	"log"
	"path/filepath"
	"slices"
	"strings"
)

// definitions has the packages of k8s.io/api, by a name such as apps/v1.
type definitions map[string]*apiPackage

type apiPackage struct {
	version   string
	structs   map[string]*ast.StructType
	constants map[string]ast.Expr
	// imports has the names under which the package and its defaults know others.
	imports map[string]string
	// defaults has, for each struct, the value that a path of Go names is given.
	defaults map[string]map[string]string
}

func (d definitions) read(folder string) {
	p := &apiPackage{
		version:   filepath.Base(folder),
		structs:   map[string]*ast.StructType{},
		constants: map[string]ast.Expr{},
		imports:   map[string]string{},
	}
	d[filepath.Base(filepath.Dir(folder))+"/"+p.version] = p
	files, _ := filepath.Glob(filepath.Join(folder, "types*.go")) // the pattern is valid
	for _, path := range append(files, filepath.Join(folder, "register.go")) {
		ast.Inspect(p.parse(path), func(node ast.Node) bool {
			switch spec := node.(type) {
			case *ast.TypeSpec:
				if body, ok := spec.Type.(*ast.StructType); ok {
					p.structs[spec.Name.Name] = body
				}
			case *ast.ValueSpec:
				if len(spec.Values) == 1 {
					p.constants[spec.Names[0].Name] = spec.Values[0]
				}
			}
			return true
		})
	}
}

func (p *apiPackage) parse(path string) *ast.File {
	file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.ParseComments|parser.SkipObjectResolution)
	if err != nil {
		log.Fatal(err)
	}
	for _, spec := range file.Imports {
		imported, ok := strings.CutPrefix(strings.Trim(spec.Path.Value, `"`), "k8s.io/api/")
		if !ok {
			continue
		}
		alias := filepath.Base(imported)
		if spec.Name != nil {
			alias = spec.Name.Name
		}
		if known := p.imports[alias]; known != "" && known != imported {
			log.Fatalf("%s: %s is both %s and %s", path, alias, known, imported)
		}
		p.imports[alias] = imported
	}
	return file
}

func (p *apiPackage) apiVersion() string {
	return cmp.Or(literal(p.constants["GroupName"]), "core") + "/" + p.version
}

func (p *apiPackage) isKind(name string) bool {
	has := func(embedded string) bool {
		return slices.ContainsFunc(p.structs[name].Fields.List, func(f *ast.Field) bool {
			return types.ExprString(f.Type) == embedded
		})
	}
	return has("metav1.TypeMeta") && has("metav1.ObjectMeta")
}

// resolve returns the package and name that an identifier stands for in p.
func (d definitions) resolve(p *apiPackage, name ast.Expr) (*apiPackage, string) {
	switch name := name.(type) {
	case *ast.Ident:
		return p, name.Name
	case *ast.SelectorExpr:
		return d[p.imports[types.ExprString(name.X)]], name.Sel.Name
	}
	return nil, ""
}

// literal returns the text of a string, whole number or boolean, or nothing.
func literal(e ast.Expr) string {
	switch e := e.(type) {
	case *ast.Ident:
		if e.Name == "true" || e.Name == "false" {
			return e.Name
		}
	case *ast.BasicLit:
		switch v := constant.MakeFromLiteral(e.Value, e.Kind, 0); v.Kind() {
		case constant.String:
			return constant.StringVal(v)
		case constant.Int:
			return v.String()
		}
	}
	return ""
}
