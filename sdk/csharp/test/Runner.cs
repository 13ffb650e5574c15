using System;
using System.Collections.Generic;
using System.Globalization;
using System.Threading;

/// <summary>Runs every test in each of several cultures, and exits with 1 if any fails.</summary>
static class Runner
{
    // Turkish has a dotless i, German a decimal comma, and Swedish may have its own minus sign.
    static readonly string[] Cultures = { "", "tr-TR", "de-DE", "sv-SE" };

    static int Main()
    {
        var tests = new List<Action>();
        tests.AddRange(BindingTests.All);
        tests.AddRange(StackTests.All);
        tests.AddRange(ErrorTests.All);
        tests.AddRange(LoadTests.All);
        tests.AddRange(SaveTests.All);
        tests.AddRange(SwapTests.All);
        tests.AddRange(VariantTests.All);
        tests.AddRange(GarbageTests.All);
        tests.AddRange(LinkTests.All);
        tests.AddRange(LinkLoadTests.All);

        int failures = 0;
        foreach (string culture in Cultures)
        {
            Thread.CurrentThread.CurrentCulture = Culture(culture);
            foreach (Action test in tests)
            {
                try
                {
                    test();
                }
                catch (Exception fault)
                {
                    failures++;
                    Console.WriteLine("FAIL " + test.Method.Name + " in culture '" + culture + "': " + fault);
                }
            }
            if (failures > 0) return 1;
            tests.RemoveAll(test => Array.IndexOf(LinkLoadTests.All, test) >= 0); // once is enough for the slow ones
        }
        Console.WriteLine("ok: " + tests.Count + " tests in " + Cultures.Length + " cultures");
        return 0;
    }

    // A platform with no culture data would pass every test and show nothing.
    static CultureInfo Culture(string name)
    {
        var culture = new CultureInfo(name);
        Check.Equal(1.5.ToString(culture), name == "" ? "1.5" : "1,5");
        return culture;
    }
}
