package main

import (
	"context"
	"encoding/json"
	"os"
	"strings"

	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/planmodifier"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/stringplanmodifier"
	"github.com/hashicorp/terraform-plugin-framework/tfsdk"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"github.com/trueplan/trueplan/e2e/lab/cloud"
)

// things is the resource type acme_thing.
type things struct{ *acme }

// thing is both the state of one acme_thing and its file in the cloud.
type thing struct {
	ID      types.String `tfsdk:"id" json:"-"`
	Address types.String `tfsdk:"address" json:"-"`
	Name    string       `tfsdk:"name"`
	// The service returns these two in capitals. Zone forces a replacement, as does Peer.
	Tier *string `tfsdk:"tier"`
	Zone *string `tfsdk:"zone"`
	Peer *string `tfsdk:"peer"`
	// The service quietly keeps a size within 10.
	Size *int64 `tfsdk:"size"`
	// The service returns no labels for empty ones, and never a password.
	Labels   map[string]string `tfsdk:"labels"`
	Password *string           `tfsdk:"password"`
	Token    *string           `tfsdk:"token"`
	// The note "move" makes a write change the address. See cloud.Obey for others.
	Note *string `tfsdk:"note"`

	Home   string  `tfsdk:"-"`
	Region *string `tfsdk:"-"`
}

func (things) Metadata(_ context.Context, _ resource.MetadataRequest, answer *resource.MetadataResponse) {
	answer.TypeName = "acme_thing"
}

func (things) Schema(_ context.Context, _ resource.SchemaRequest, answer *resource.SchemaResponse) {
	replaces := []planmodifier.String{stringplanmodifier.RequiresReplace()}
	keeps := []planmodifier.String{stringplanmodifier.UseStateForUnknown()}
	answer.Schema.Attributes = map[string]schema.Attribute{
		"id":       schema.StringAttribute{Computed: true, PlanModifiers: keeps},
		"address":  schema.StringAttribute{Computed: true},
		"name":     schema.StringAttribute{Required: true, PlanModifiers: replaces},
		"tier":     schema.StringAttribute{Optional: true},
		"zone":     schema.StringAttribute{Optional: true, PlanModifiers: replaces},
		"peer":     schema.StringAttribute{Optional: true, PlanModifiers: replaces},
		"size":     schema.Int64Attribute{Optional: true},
		"labels":   schema.MapAttribute{Optional: true, ElementType: types.StringType},
		"password": schema.StringAttribute{Optional: true, Sensitive: true},
		"token":    schema.StringAttribute{Optional: true, WriteOnly: true},
		"note":     schema.StringAttribute{Optional: true},
	}
}

func (s things) Create(ctx context.Context, request resource.CreateRequest, answer *resource.CreateResponse) {
	answer.Diagnostics = s.write(ctx, "create", request.Plan, &answer.State)
}

func (s things) Update(ctx context.Context, request resource.UpdateRequest, answer *resource.UpdateResponse) {
	answer.Diagnostics = s.write(ctx, "update", request.Plan, &answer.State)
}

func (s things) write(ctx context.Context, verb string, plan tfsdk.Plan, state *tfsdk.State) diag.Diagnostics {
	var t thing
	problems := plan.Get(ctx, &t)
	cloud.Note("writes", verb+" "+t.Name)
	old, _ := load(t.Name)
	t.Region = s.Region
	t.Home = old.Home
	if verb == "create" {
		t.Home = t.Name + ".example"
	}
	if note := *orEmpty(t.Note); note == "move" {
		t.Home = "moved." + t.Home
	} else if !cloud.Obey(ctx, note, t.Name) {
		return diag.Diagnostics{diag.NewErrorDiagnostic("the note says so", "")}
	}

	t.ID = types.StringValue(t.Name)
	// Like many providers it fills in only what is unknown.
	if t.Address.IsUnknown() {
		t.Address = types.StringValue(t.Home)
	}
	text, _ := json.Marshal(t)
	if err := os.WriteFile(cloud.Path(t.Name+".json"), text, 0o644); err != nil {
		problems.AddError(err.Error(), "")
	}
	return append(problems, state.Set(ctx, t)...)
}

func orEmpty(text *string) *string {
	if text == nil {
		return new("")
	}
	return text
}

func load(name string) (t thing, exists bool) {
	text, err := os.ReadFile(cloud.Path(name + ".json"))
	return t, err == nil && json.Unmarshal(text, &t) == nil
}

func (things) Read(ctx context.Context, request resource.ReadRequest, answer *resource.ReadResponse) {
	var stored thing
	answer.Diagnostics = request.State.Get(ctx, &stored)
	t, exists := load(stored.Name)
	if !exists {
		answer.State.RemoveResource(ctx)
		return
	}
	for _, text := range []*string{t.Tier, t.Zone} {
		*orEmpty(text) = strings.ToUpper(*orEmpty(text))
	}
	if t.Size != nil {
		t.Size = new(min(*t.Size, 10))
	}
	if len(t.Labels) == 0 {
		t.Labels = nil
	}
	t.ID = types.StringValue(t.Name)
	t.Address = types.StringValue(t.Home)
	t.Password = nil
	answer.Diagnostics.Append(answer.State.Set(ctx, t)...)
}

func (things) Delete(ctx context.Context, request resource.DeleteRequest, answer *resource.DeleteResponse) {
	var t thing
	answer.Diagnostics = request.State.Get(ctx, &t)
	cloud.Note("writes", "delete "+t.Name)
	_ = os.Remove(cloud.Path(t.Name + ".json")) // it may be gone already
}
