using System;
using System.Collections.Generic;

/// <summary>The tests' assertions. Each throws when it does not hold.</summary>
static class Check
{
    public static void Equal<T>(T got, T want)
    {
        if (!EqualityComparer<T>.Default.Equals(got, want)) throw new Exception("got <" + got + ">, want <" + want + ">");
    }

    public static void True(bool holds, string claim)
    {
        if (!holds) throw new Exception("it is not so that " + claim);
    }

    public static void Says(string text, params string[] parts)
    {
        foreach (string part in parts) True(text.IndexOf(part, StringComparison.Ordinal) >= 0, "<" + text + "> says <" + part + ">");
    }

    public static T Throws<T>(Action act, params string[] parts) where T : Exception
    {
        try
        {
            act();
        }
        catch (T refusal)
        {
            Says(refusal.Message, parts);
            return refusal;
        }
        throw new Exception("nothing was refused; want <" + string.Join("> <", parts) + ">");
    }
}
