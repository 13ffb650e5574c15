namespace Hebt.Internal
{
    // Evaluates conditions: Success is true, and Failure false.
    internal sealed partial class Level
    {
        private Status Test(Node n)
        {
            if (n.Dynamic && !Resolve(n))
            {
                if (recorder != null) RecordStatus(EventKind.Condition, n, Status.Error);
                return Status.Error;
            }
            Status s = Evaluate(n);
            if (recorder != null) RecordCondition(n, s);
            return s;
        }

        private Status Evaluate(Node n)
        {
            switch (n.Op)
            {
                case Op.Condition: return Ask(n);
                case Op.And: return TestAll(n, Status.Success);
                case Op.Or: return TestAll(n, Status.Failure);
                case Op.Not: return Inverted(Test(n.Children[0]));
                case Op.Hint: return Truth(Taken[n.Target].State == (HintState)(int)Number(n, 0));
                case Op.Chance: return Truth(Minstd.Draw(ref Agent.Generator) < Number(n, 0));
                case Op.Flag: return Truth(Agent.Board[n.Target].Bool);
                default: return Truth(Compare(n));
            }
        }

        private Status TestAll(Node n, Status goOn)
        {
            foreach (Node child in n.Children)
            {
                Status s = Test(child);
                if (s != goOn) return s;
            }
            return goOn;
        }

        private bool Compare(Node n)
        {
            Value a = Agent.Board[n.Target], b = Arg(n, 1);
            bool numbers = a.Kind == ValueKind.Number && b.Kind == ValueKind.Number;
            switch ((Relation)(int)Number(n, 0))
            {
                case Relation.Equal: return a == b;
                case Relation.Unequal: return a != b;
                case Relation.Less: return numbers && a.Number < b.Number;
                case Relation.AtMost: return numbers && a.Number <= b.Number;
                case Relation.Greater: return numbers && a.Number > b.Number;
                default: return numbers && a.Number >= b.Number;
            }
        }
    }
}
