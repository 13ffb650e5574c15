namespace Hebt.Internal
{
    using System;
    using System.Collections.Generic;

    /// <summary>A client's message. Every key is read at once, so that one of the wrong JSON type is found before anything is done.</summary>
    internal sealed class LinkRequest
    {
        public readonly string Line, Type, Name, Token, Tree, State, Key, Kind, Result;
        public readonly long Id, Protocol, Revision;
        public readonly long[] Agents;
        public readonly bool Keep;
        public readonly double Rate;
        public readonly Value Value;
        public readonly Value[] Args;
        public readonly JsonObject Bundle; // or null
        public readonly KeyValuePair<long[], string[]>[] Stacks;
        public readonly Breakpoint[] Breakpoints;

        /// <exception cref="JsonFault">The line is no message.</exception>
        public LinkRequest(string line)
        {
            JsonObject json = JsonReader.Read(line, LinkLimits.JsonEffort);
            Line = line;
            Type = json.Text("type");
            if (Type == "") throw new JsonFault("it has no \"type\"");
            Name = json.Text("name");
            Token = json.Text("token");
            Tree = json.Text("tree");
            State = json.Text("state");
            Key = json.Text("key");
            Kind = json.Text("kind");
            Result = json.Text("result");
            Id = Whole(json.Member("id"), "id");
            Protocol = Whole(json.Member("protocol"), "protocol");
            Revision = Whole(json.Member("revision"), "revision");
            Agents = Ids(json);
            Keep = json.Bool("keep");
            Rate = json.Number("rate");
            Value = json.Value("value");
            Args = json.Values("args");
            Bundle = json.Member("bundle") as JsonObject;
            Stacks = Array.ConvertAll(json.Objects("stacks"), one => new KeyValuePair<long[], string[]>(Ids(one), one.Texts("stack")));
            Breakpoints = Array.ConvertAll(json.Objects("breakpoints"), one => new Breakpoint(one));
        }

        private static long Whole(object value, string key) => JsonObject.WholeFrom(value, key, -(1L << 53), 1L << 53);

        private static long[] Ids(JsonObject json) => json.Items("agents").ConvertAll(id => Whole(id, "agents")).ToArray();
    }
}
