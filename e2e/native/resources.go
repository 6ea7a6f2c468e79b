package main

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"reflect"
	"slices"
	"strings"

	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/protobuf/types/known/emptypb"
	"google.golang.org/protobuf/types/known/structpb"

	"github.com/trueplan/trueplan/e2e/lab/cloud"
)

type object = map[string]any

// unknown is how Pulumi writes a string that a preview does not know.
const unknown = "04da6b54-80e4-46f7-96ec-b56ff0331ba9"

// replaceKeys are the properties that force a replacement.
var replaceKeys = []string{"name", "zone", "principalId", "memberObjectId"}

func wire(o object) *structpb.Struct {
	encoded, _ := structpb.NewStruct(o) // it holds only what JSON can
	return encoded
}

// rules calls visit for each WAF rule, with its rate-based statement.
func rules(o object, visit func(i int, rule, rate object)) {
	all, _ := o["rules"].([]any)
	for i, rule := range all {
		visit(i, rule.(object), rule.(object)["statement"].(object)["rateBasedStatement"].(object))
	}
}

func (p *provider) Check(_ context.Context, request *pulumirpc.CheckRequest) (*pulumirpc.CheckResponse, error) {
	inputs := request.GetNews().AsMap()
	rules(inputs, func(_ int, rule, rate object) {
		rule["__defaults"] = []any{}
		rate["__defaults"] = []any{"evaluationWindowSec"}
		rate["evaluationWindowSec"] = 300
	})
	return &pulumirpc.CheckResponse{Inputs: wire(inputs)}, nil
}

// outputs returns what the service makes of the inputs.
func (p *provider) outputs(token string, inputs *structpb.Struct, old object, preview bool) object {
	o := inputs.AsMap()
	assigned := func(was any) any {
		if preview {
			return unknown
		}
		if was == nil || o["note"] == "move" {
			return rand.Text()
		}
		return was
	}
	if identity, _ := o["identity"].(object); identity["type"] == "SystemAssigned" {
		was, _ := old["identity"].(object)
		identity["principalId"] = assigned(was["principalId"])
		identity["tenantId"] = assigned(was["tenantId"])
	}
	if token == "azure-native:web:WebApp" {
		o["defaultHostName"] = assigned(old["defaultHostName"])
	}
	rules(o, func(_ int, rule, rate object) {
		delete(rule, "__defaults")
		delete(rate, "__defaults")
		rule["ruleLabels"] = []any{}
		rate["customKeys"] = []any{}
	})
	for _, key := range []string{"tier", "zone"} {
		if text, is := o[key].(string); is && text != unknown {
			o[key] = strings.ToUpper(text)
		}
	}
	if size, is := o["size"].(float64); is {
		o["size"] = min(size, 10)
	}
	if p.region != "" {
		o["region"] = p.region
		o["version"] = p.version
		o["folder"] = p.folder
	}
	return o
}

// Diff compares Azure's inputs with the old inputs, and others' with the outputs.
func (p *provider) Diff(_ context.Context, request *pulumirpc.DiffRequest) (*pulumirpc.DiffResponse, error) {
	old := request.GetOlds().AsMap()
	oldInputs := request.GetOldInputs().AsMap()
	wanted := request.GetNews().AsMap()
	if strings.HasPrefix(p.name, "azure") {
		old = oldInputs
	}
	answer := &pulumirpc.DiffResponse{
		Changes:         pulumirpc.DiffResponse_DIFF_NONE,
		HasDetailedDiff: true,
		DetailedDiff:    map[string]*pulumirpc.PropertyDiff{},
	}
	inputs := maps.Clone(oldInputs)
	maps.Copy(inputs, wanted)
	for _, key := range slices.Sorted(maps.Keys(inputs)) {
		if reflect.DeepEqual(old[key], wanted[key]) {
			continue
		}
		answer.Changes = pulumirpc.DiffResponse_DIFF_SOME
		answer.Diffs = append(answer.Diffs, key)
		if slices.Contains(replaceKeys, key) {
			answer.Replaces = append(answer.Replaces, key)
			answer.DetailedDiff[key] = &pulumirpc.PropertyDiff{Kind: pulumirpc.PropertyDiff_UPDATE_REPLACE}
		} else if key != "rules" {
			answer.DetailedDiff[key] = &pulumirpc.PropertyDiff{Kind: pulumirpc.PropertyDiff_UPDATE}
		}
	}
	// A rule that hashes differently has all its fields listed.
	rules(old, func(i int, rule, _ object) {
		for field := range rule {
			path := fmt.Sprintf("rules[%d].%s", i, field)
			answer.DetailedDiff[path] = &pulumirpc.PropertyDiff{Kind: pulumirpc.PropertyDiff_UPDATE}
		}
	})
	return answer, nil
}

// An object's id is its name and a serial, so that it can overlap with its replacement.
func nameOf(id string) string { return strings.Split(id, "/")[0] }

func (p *provider) write(verb, name string, o object) error {
	cloud.Note("writes", verb+" "+name)
	if note, _ := o["note"].(string); !cloud.Obey(context.Background(), note, name) {
		return fmt.Errorf("the note of %s says so", name)
	}
	text, _ := json.Marshal(o)
	return os.WriteFile(cloud.Path(name+".json"), text, 0o644)
}

func (p *provider) Create(_ context.Context, request *pulumirpc.CreateRequest) (*pulumirpc.CreateResponse, error) {
	o := p.outputs(request.GetType(), request.GetProperties(), nil, request.GetPreview())
	if request.GetPreview() {
		return &pulumirpc.CreateResponse{Properties: wire(o)}, nil
	}
	id := request.GetName() + "/" + rand.Text()
	return &pulumirpc.CreateResponse{Id: id, Properties: wire(o)}, p.write("create", request.GetName(), o)
}

func stored(id string) (o object) {
	text, _ := os.ReadFile(cloud.Path(nameOf(id) + ".json"))
	_ = json.Unmarshal(text, &o) // it stays nil if the object is gone
	return o
}

func (p *provider) Update(_ context.Context, request *pulumirpc.UpdateRequest) (*pulumirpc.UpdateResponse, error) {
	// As the Terraform bridge does, it refuses an update that needs a replacement.
	for _, key := range replaceKeys {
		if !reflect.DeepEqual(request.GetOlds().AsMap()[key], request.GetNews().AsMap()[key]) {
			return nil, fmt.Errorf("%s cannot be updated in place", key)
		}
	}
	o := p.outputs(request.GetType(), request.GetNews(), stored(request.GetId()), request.GetPreview())
	if request.GetPreview() {
		return &pulumirpc.UpdateResponse{Properties: wire(o)}, nil
	}
	return &pulumirpc.UpdateResponse{Properties: wire(o)}, p.write("update", request.GetName(), o)
}

func (p *provider) Read(_ context.Context, request *pulumirpc.ReadRequest) (*pulumirpc.ReadResponse, error) {
	o := stored(request.GetId())
	if o == nil {
		return &pulumirpc.ReadResponse{}, nil
	}
	// A refresh rewrites the inputs too.
	inputs := request.GetInputs().AsMap()
	if identity, has := o["identity"].(object); has {
		inputs["siteConfig"] = o["siteConfig"]
		inputs["identity"] = object{"type": identity["type"]}
	}
	return &pulumirpc.ReadResponse{Id: request.GetId(), Properties: wire(o), Inputs: wire(inputs)}, nil
}

func (p *provider) Delete(_ context.Context, request *pulumirpc.DeleteRequest) (*emptypb.Empty, error) {
	cloud.Note("writes", "delete "+nameOf(request.GetId()))
	return &emptypb.Empty{}, nil
}
