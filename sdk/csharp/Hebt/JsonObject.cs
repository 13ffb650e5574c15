namespace Hebt.Internal
{
    using System;
    using System.Collections.Generic;

    /// <summary>Damage in JSON. The reader of a bundle or a state turns it into a <see cref="LoadException"/>.</summary>
    internal sealed class JsonFault : Exception
    {
        public JsonFault(string message) : base(message) { }
    }

    /// <summary>A JSON object, read by type. A missing or null member is the empty value of that type.</summary>
    internal sealed class JsonObject
    {
        private readonly Dictionary<string, object> members = new Dictionary<string, object>();

        /// <summary>Where it stands in the text that it was read from.</summary>
        public int Start, End;

        public string[] Keys => Utf8Order.Sorted(members.Keys);

        public static JsonObject From(object value, string key) => As<JsonObject>(value, key, "an object", null) ?? new JsonObject();

        public static Value ValueFrom(object value, string key)
        {
            if (value is bool) return (bool)value;
            if (value is double) return (double)value;
            if (value == null || value is string) return (string)value;
            switch ((value as JsonObject)?.Text("number"))
            {
                case "+Inf": return double.PositiveInfinity;
                case "-Inf": return double.NegativeInfinity;
                case "NaN": return double.NaN;
                default: throw Wrong(key, "a boolean, a number or a text");
            }
        }

        public static long WholeFrom(object value, string key, long least, long most)
        {
            double number = As(value, key, "a number", 0.0);
            if (number == Math.Floor(number) && number >= least && number <= most) return (long)number;
            throw Wrong(key, "a whole number from " + Decimals.Format(least) + " to " + Decimals.Format(most));
        }

        public void Put(string key, object value) => members[key] = value;

        public bool Has(string key) => Member(key) != null;

        /// <summary>Refuses any other key.</summary>
        public JsonObject Only(params string[] known)
        {
            foreach (string key in members.Keys)
            {
                if (Array.IndexOf(known, key) < 0) throw new JsonFault("it has the unknown key " + Spelling.Quote(key));
            }
            return this;
        }

        public string Text(string key) => As(Member(key), key, "a text", "");

        public bool Bool(string key) => As(Member(key), key, "true or false", false);

        public double Number(string key) => As(Member(key), key, "a number", 0.0);

        public long Whole(string key, long least, long most) => WholeFrom(Member(key), key, least, most);

        public Value Value(string key) => ValueFrom(Member(key), key);

        public JsonObject Object(string key) => From(Member(key), key);

        public List<object> Items(string key) => As<List<object>>(Member(key), key, "a list", null) ?? new List<object>();

        public JsonObject[] Objects(string key) => Items(key).ConvertAll(item => From(item, key)).ToArray();

        public string[] Texts(string key) => Items(key).ConvertAll(item => As(item, key, "a list of texts", "")).ToArray();

        public Value[] Values(string key) => Items(key).ConvertAll(item => ValueFrom(item, key)).ToArray();

        /// <summary>Returns the member's index among the words, or 0 if it is missing.</summary>
        public int Word(string key, string[] words)
        {
            int index = Has(key) ? Array.IndexOf(words, Text(key)) : 0;
            if (index < 0) throw Wrong(key, "one of " + string.Join(", ", words));
            return index;
        }

        private static T As<T>(object value, string key, string wanted, T empty)
        {
            if (value == null) return empty;
            if (value is T) return (T)value;
            throw Wrong(key, wanted);
        }

        private static JsonFault Wrong(string key, string wanted) => new JsonFault(Spelling.Quote(key) + " must be " + wanted);

        public object Member(string key)
        {
            object value;
            return members.TryGetValue(key, out value) ? value : null;
        }
    }
}
