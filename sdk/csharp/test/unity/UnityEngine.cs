// Stand-ins for the Unity types that the components use, so that the components can be compiled without Unity.
#pragma warning disable 1591
using System;

namespace UnityEngine
{
    public class Object
    {
        public string name { get; set; }

        public static T FindAnyObjectByType<T>() where T : Object => null;
    }

    public sealed class GameObject : Object { }

    public class MonoBehaviour : Object
    {
        public GameObject gameObject { get; }
    }

    public class TextAsset : Object
    {
        public byte[] bytes { get; }

        public string text { get; }
    }

    public enum RuntimePlatform { WebGLPlayer }

    public static class Application
    {
        public static string productName { get; }

        public static RuntimePlatform platform { get; }
    }

    public static class Time
    {
        public static float deltaTime { get; }
    }

    public static class Debug
    {
        public static bool isDebugBuild { get; }

        public static void LogWarning(object message, Object context) { }

        public static void LogError(object message, Object context) { }

        public static void LogException(Exception exception, Object context) { }
    }

    public sealed class TooltipAttribute : Attribute
    {
        public TooltipAttribute(string tooltip) { }
    }

    public sealed class MinAttribute : Attribute
    {
        public MinAttribute(float min) { }
    }
}
