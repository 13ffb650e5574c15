namespace Hebt
{
    using System;
    using System.Collections.Generic;
    using Hebt.Internal;

    // The bundle: telling of it, and loading a client's.
    public sealed partial class LinkServer
    {
        private Bundle told; // that of the revision
        private Bundle own; // the last that came from the game, whose parameters its code expects
        private Bundle loaded; // the last that came from a client
        private long revision = 1;

        private static void CheckParameters(string role, Dictionary<string, Parameter[]> sent, Dictionary<string, Parameter[]> expected)
        {
            foreach (KeyValuePair<string, Parameter[]> entry in sent)
            {
                Parameter[] known;
                string fault = expected.TryGetValue(entry.Key, out known) ? Mismatch(entry.Value, known) : null;
                if (fault != null) throw new HebtException(role + " " + Spelling.Quote(entry.Key) + " " + fault + "; use the game's node library, or rebuild the game");
            }
        }

        private static string Mismatch(Parameter[] sent, Parameter[] known)
        {
            bool same = sent.Length == known.Length;
            for (int i = 0; same && i < sent.Length; i++) same = sent[i].Name == known[i].Name && sent[i].Type == known[i].Type;
            if (!same) return "has the parameters " + Spell(sent) + ", and in the game " + Spell(known);
            for (int i = 0; i < sent.Length; i++)
            {
                Parameter theirs = known[i];
                string more = Array.Find(sent[i].Values, word => theirs.IndexOf(word) < 0);
                if (more != null) return "has the value " + Spelling.Quote(more) + " for its parameter " + Spelling.Quote(theirs.Name) + ", which the game lacks";
            }
            return null;
        }

        private static string Spell(Parameter[] parameters) =>
            "(" + string.Join(", ", Array.ConvertAll(parameters, p => p.Name + ": " + Parameter.TypeWords[(int)p.Type])) + ")";

        private void NoticeSwap()
        {
            if (world.Bundle == told) return;
            told = world.Bundle;
            if (told != loaded) own = told;
            revision++;
            string notice = null;
            foreach (LinkClient client in clients)
            {
                if (client.Greeted) client.Tell(notice ?? (notice = LinkNotices.Trees(revision, told)));
            }
        }

        private void Load(LinkRequest request)
        {
            if (request.Revision != revision) throw new HebtException("the game's trees have changed since that revision; send the tree again");
            if (request.Bundle == null) throw new HebtException("there is no bundle to load");
            Bundle bundle = Bundle.Load(request.Line, request.Bundle);
            CheckParameters("action", bundle.ActionParameters, own.ActionParameters);
            CheckParameters("condition", bundle.ConditionParameters, own.ConditionParameters);
            var stacks = new Dictionary<Agent, string[]>();
            foreach (KeyValuePair<long[], string[]> entry in request.Stacks)
            {
                bundle.Stack(entry.Value);
                foreach (Agent agent in Find(entry.Key)) stacks[agent] = entry.Value;
            }
            world.Swap(loaded = bundle);
            NoticeSwap();
            SetStacks(stacks);
        }
    }
}
