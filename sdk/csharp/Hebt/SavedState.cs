namespace Hebt.Internal
{
    using System;

    /// <summary>The envelope of a saved state: its format, its version and a checksum of its text.</summary>
    internal static class SavedState
    {
        private const int Version = 1;
        private const string Seal = ",\"checksum\":\"";

        public static JsonWriter Begin(string format) => new JsonWriter().Open('{').Key("format").Text(format).Key("version").Whole(Version);

        public static string End(JsonWriter json)
        {
            string body = json.ToString();
            return body + Seal + Fingerprint.OfText(body) + "\"}";
        }

        /// <summary>Checks the envelope and has the content read. Any damage becomes a <see cref="LoadException"/>.</summary>
        public static T Read<T>(string text, string format, Func<JsonObject, T> read)
        {
            try
            {
                JsonObject json = JsonReader.Read(text);
                if (json.Text("format") != format) throw new LoadException("this is not a saved state of the format " + format);
                long version = json.Whole("version", 1, int.MaxValue);
                if (version > Version)
                {
                    throw new LoadException("the saved state has version " + Decimals.Format(version) + ", and this runtime reads up to "
                        + Decimals.Format(Version) + "; update the runtime");
                }
                int start = text.IndexOf('{'), end = text.LastIndexOf(Seal, StringComparison.Ordinal);
                if (end < 0 || json.Text("checksum") != Fingerprint.OfText(text.Substring(start, end - start))) throw new JsonFault("its checksum is wrong");
                return read(json);
            }
            catch (JsonFault fault)
            {
                throw new LoadException("the saved state is damaged: " + fault.Message + "; use the text exactly as it was saved");
            }
        }
    }
}
