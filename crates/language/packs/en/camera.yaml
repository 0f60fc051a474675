# The `look` tool. A model words its result, so these are heard only in place of the model's words.

replies:
  can: "look through a camera"
  to_look: "look through {{ 'the ' ~ name if name else 'your camera' }}"
  looked: "I took a look, but I can't say what I saw."
  not_shared: "I can't see anything from this device. To show me, turn on the camera or share the screen in the cockpit."
  unknown: "I have no camera by that name. Cameras have to be exposed to Assist in Home Assistant."
  which: "Which camera: {{ names | join(' or ') }}?"
  no_picture: "{{ name }} gave no picture."
