"""What is said, and the tool that each request must reach."""

from typing import NamedTuple


class Request(NamedTuple):
    skill: str
    words: str
    tool: str


# In each round they run in this order, and leave about as much stored as they found.
OUR_OWN = [
    Request("Clock", "What time is it?", "get_time"),
    Request("Sums", "What is {n} percent of 240?", "work_out"),
    Request("Timers", "Set a {word} timer for {n} minutes", "set_timer"),
    Request("Timers", "How long is left on the {word} timer?", "timer_status"),
    Request("Timers", "Cancel the {word} timer", "cancel_timer"),
    Request("Alarms", "Set a {word} alarm for 4:{n} am every weekday", "set_reminder"),
    Request("Alarms", "What alarms do I have?", "timer_status"),
    Request("Alarms", "Move the {word} alarm to 3:{n} am", "move_alarm"),
    Request("Alarms", "Cancel the {word} alarm", "cancel_timer"),
    Request("Reminders", "Remind me every Tuesday at 7 pm to buy {word}", "set_reminder"),
    Request("Reminders", "What reminders do I have next week?", "timer_status"),
    Request("Reminders", "Cancel the reminder to buy {word}", "cancel_timer"),
    Request("Lists", "Add {word}, tape and string to the packing list", "list_add"),
    Request("Lists", "What's on the packing list?", "list_read"),
    Request("Lists", "Tick off {word}", "list_tick"),
    Request("Lists", "Take tape and string off the packing list", "list_remove"),
    Request("Calendar", "What's on my calendar tomorrow?", "calendar_read"),
    Request("Memory", "Remember that my {word} is in box {n}", "remember"),
    Request("Memory", "Where is my {word}?", "recall"),
    Request("Notes", "Take a note that the {word} needs {n} days", "save_note"),
    Request("Notes", "Search my notes for {word}", "search_notes"),
    Request("Voice", "Speak louder", "voice_volume"),
    Request("Voice", "Speak more quietly", "voice_volume"),
]
IN_THE_HOUSE = [
    Request("Its lists", "Add {word} to the errands list", "list_add"),
    Request("Its lists", "What's on the errands list?", "list_read"),
    Request("Its lists", "Take {word} off the errands list", "list_remove"),
    Request("Its calendar", "When is my next appointment?", "calendar_read"),
    Request(
        "Its calendar",
        "Add {word} lesson to the club calendar tomorrow at 4:{n} pm",
        "calendar_add",
    ),
    Request("Its calendar", "What's on my calendar next week?", "calendar_read"),
    # There is none, so a whole year is searched.
    Request("Its calendar", "When is my next haircut appointment?", "calendar_read"),
    Request("Its weather", "Will it rain tomorrow?", "get_weather"),
    Request("Its players", "Play {word} in the kitchen", "home_control"),
    Request("Its players", "What's playing?", "home_list"),
]
# What is timed is the yes that follows.
CLEAR_OURS = Request("Lists", "Clear the packing list", "list_clear")
CLEAR_THEIRS = Request("Its lists", "Clear the errands list", "list_clear")
CLEARED = "Cleared the "

# Each round of each of the four runs has its own.
WORDS = """quince saffron barley juniper fennel walnut sorrel damson chervil
    banjo violin cello trumpet oboe ukulele trombone clarinet harmonica
    hammer chisel spanner mallet trowel shovel ladder easel anvil
    scarf poncho helmet sweater bonnet apron blazer kimono parka""".split()  # noqa: SIM905
# What the stored things are made of.
FILLING = "red old spare small key book lamp coat card mug rope map".split()  # noqa: SIM905
