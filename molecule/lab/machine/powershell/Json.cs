// Where ConvertTo-Json of Windows PowerShell 5.1 writes something else than that of 7.
using System;
using System.Collections;
using System.Collections.Specialized;
using System.Linq;
using System.Management.Automation;
using System.Management.Automation.Internal;

namespace Lab
{
    public static class Json
    {
        // The result of a command with no output becomes {}, and an array in a PSObject becomes {"value", "Count"}.
        public static IDictionary AsIn51(IDictionary table)
        {
            var copy = new OrderedDictionary(StringComparer.OrdinalIgnoreCase);
            foreach (DictionaryEntry entry in table) copy[entry.Key] = Value(entry.Value);
            return copy;
        }

        static object Value(object value)
        {
            if (value == AutomationNull.Value) return new Hashtable();
            switch (value is PSObject wrapper ? wrapper.BaseObject : value)
            {
                case IDictionary table: return AsIn51(table);
                case Array array:
                    var items = array.Cast<object>().Select(Value).ToArray();
                    return value is PSObject ? new Hashtable { ["value"] = items, ["Count"] = items.Length } : (object)items;
                default: return value;
            }
        }
    }
}
