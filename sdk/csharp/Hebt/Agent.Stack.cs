namespace Hebt
{
    using System;
    using System.Collections.Generic;
    using Hebt.Internal;

    // Changes of stack.
    public sealed partial class Agent
    {
        /// <summary>The name of the preset that was chosen last, or null.</summary>
        public string Preset { get; internal set; }

        /// <summary>The names of its trees, base first.</summary>
        public string[] Stack() => Array.ConvertAll(Levels, level => level.Layout.Name);

        /// <summary>
        /// Replaces the stack, base first. Levels are kept from the bottom up for as long as they are the same
        /// tree and have not ended. The others are halted, and the new ones start at the next tick, also if the
        /// agent had ended. Like every change of stack, during a tick it is checked at once and made after that tick.
        /// </summary>
        /// <exception cref="HebtException">Those trees cannot be a stack.</exception>
        public void SetStack(params string[] stack) => ChangeStack(stack, null);

        /// <summary>Puts a hint tree on top of the stack.</summary>
        public void Push(string tree) => SetStack(new List<string>(World.PlannedStack(this)) { tree }.ToArray());

        /// <summary>Takes the top hint tree off the stack. The bottom level cannot be popped.</summary>
        public void Pop()
        {
            string[] stack = World.PlannedStack(this);
            if (stack.Length < 2) throw new HebtException("agent " + Spelling.Quote(Name) + " has no hint tree to pop");
            Array.Resize(ref stack, stack.Length - 1);
            SetStack(stack);
        }

        /// <summary>Puts another tree in the place of one in the stack, or of its variant.</summary>
        public void Replace(string tree, string with)
        {
            string[] stack = World.PlannedStack(this);
            int place = Array.FindIndex(stack, name => name == tree || World.Bundle.FindTree(name)?.StandsFor(tree) == true);
            if (place < 0) throw new HebtException("tree " + Spelling.Quote(tree) + " is not in the stack of agent " + Spelling.Quote(Name));
            stack[place] = with;
            SetStack(stack);
        }

        /// <summary>Takes every level but the bottom one off the stack.</summary>
        public void Clear() => SetStack(World.PlannedStack(this)[0]);

        /// <summary>Replaces the stack and the preset hints with those of a preset.</summary>
        public void SetPreset(string name)
        {
            Preset preset = World.Bundle.FindPreset(name);
            if (preset == null) throw new HebtException("the bundle has no preset " + Spelling.Quote(name));
            ChangeStack(preset.Stack, preset);
        }

        internal void Restack(Tree[] trees, Preset preset)
        {
            int keep = 0;
            while (keep < Math.Min(Levels.Length, trees.Length) && Levels[keep].Layout == trees[keep] && Levels[keep].Status == Status.Running) keep++;
            if (Status != Status.Running) Error = null;
            Recorder recorder = Recorder;
            for (int i = Levels.Length - 1; i >= keep; i--) Levels[i].HaltRoot(EventCause.Stack, recorder);
            var levels = new Level[trees.Length];
            for (int i = 0; i < levels.Length; i++) levels[i] = i < keep ? Levels[i] : new Level(this, World.Code, trees[i]) { Index = i };
            Levels = levels;
            Status = Status.Running;
            ReconsiderHints();
            if (preset == null) return;
            Preset = preset.Name;
            for (int i = 0; i < Outside.Length; i++) preset.Hints.TryGetValue(World.Bundle.HintNumbers.Names[i], out Outside[i].Preset);
        }

        private void ChangeStack(string[] stack, Preset preset)
        {
            CheckPresent();
            World.Request(new Change { Agent = this, Trees = World.CheckStack(stack), Preset = preset });
        }
    }
}
