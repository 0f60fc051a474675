# scripts/train_endings.py writes this: a weight, and the terms that have it.

weights: |
  -3.2 and
  -2.5 our
  -2.4 after did_* does_* my#3
  -2.3 -a -e's -the a last the your
  -2.2 -my -of all every my of
  -2.1 -n's did_the_* some what~look
  -2.0 -an -or -r's -t's an before or
  -1.9 -n't -to -y's ^_is_* are do_* for is#2 is_it_* since to we#4 where while with
  -1.8 -at -for at does_a_* into its near search#4 what_* when why_*_*
  -1.7 -'re -i'm -in -uld -we at_0 been her how_* i'm if#6 if_* in just tell the#4 under was_the_* we when_* who_*
  -1.6 -'ve -a's about best can can_you does_the_* get has_* his i've#3 i've#4 if#5 is#3 my#4 than these through
  -1.5 -eir -his -i -ith ^_are_* and_* any are#2 being between find#4 i keep like new put put_* remember their
  -1.5 there's#4 were why#3 will will_* without
  -1.4 -as -by -can -get -if -k's -rom as by does does_my_* favourite from getting has#3 how how#3 i#4 i've_* if
  -1.4 is_the_* let make so_*_* tell_* the#3 we're#7 where_*
  -1.3 -but -did -has -is -w's -was ^_my_* a_good always but can#4 can_* did does#4 give_* half has how#4 i#3 if_*_*
  -1.3 in_one in_the is my#2 name_of_* okay_to_* on_this should#3 tell_me ten_* very was which_*
  -1.2 -d's -how and_my_* bring can_i_* can~off could_*_* do#3 draft#6 find find_* for_0 had_* have#3 i've it's know
  -1.2 less look#4 look_up_* much_*_* need on_the over the_word they thirty washing we_* when#4 write#4
  -1.1 -'ll -any -g's -new -out ^_i_* a_one_* a_three_* age_*_* air ancient are_the_* ate bring#4 can#3 cancel
  -1.1 eat_the_* give gone how~in i#2 i_* if#4 know_*_* let_* little many_*_* minus never next please#5 put#3 quarter
  -1.1 remind_* roman save should_* so#7 still switch take_* tell#4 tell_*_* that_my_* there's_*_* things three_*_*
  -1.1 turn_* turn_the_* want_*_* we're#4 what what_are_* which why~so write#3
  -1.0 -add -nto -so -til ^_can_* ^_do_* ^_the_* ^_what_* a_* a_time according add always_* and_now before#7 can#2
  -1.0 can~now clean cooker_* do#2 does#3 down_* ever get#4 get_me gets give_*_* have here_* hundred_* i'd#4 i_eat_*
  -1.0 i_still_* in_this long_*_* lost main make_it me_to_* mind_* most my_work needs note_* on_0 prime remind
  -1.0 remind_me robot_* send sent should sky_*_* so sorry#7 that_the_* the#2 the_* the_back the_blue the_first
  -1.0 the_school this#4 to_see turn twenty until wake we're we've#7 what#2 what#3 what's what's~0 what's~in
  -1.0 what's~on what's~this what~first where_the_* whole why#4 will_*_*
  -0.9 -alf -be -eap -ern -had -hey -ind -o's -urn ^_a_* ^_add_* ^_make_* ^_we're_* ^_we_* a#2 a#4 a_work actually
  -0.9 add#2 add#3 and_i_* and_it and_then_* australian be be_here behind better black called can~instead can~old
  -0.9 can~on can~the can~while can~with could_* do_you do~it extra find#3 for_a for_the forty give_me greek had
  -0.9 has_the_* having hour_* how_*_* how_do_* how_many_* how_much_* how~a how~from how~this hundred i#5 i'm_showing
  -0.9 i_am_* in_three is_too is~to it_mean i~the kindly#5 learn line_* look~up make#2 make#3 makes name_* oat
  -0.9 of_music of_the okay#7 olympic over_one past people_* please#6 read really remind#5 ring says set show_me
  -0.9 someone sort switch_* take_the_* take_to_* team that's#7 the#5 the_first_* the_living the_longest_* the_name
  -0.9 there#4 there_* till translate#4 use_* usually water we#2 we're#2 what's~way when_is_* whether whose_* who~the
  -0.9 who~time why_do why~called will#3 will_it worst_* would_*
  -0.8 -han -he -not -old -on -put -rah -tay -uch -ust ^_get_* ^_our_* ^_today ^_turn_* ^_was_* ^_what a_five_*
  -0.8 a_half_* a_job a_two_* a_typical able an_email and_he_* are#3 at_the because board build but_* came can#5
  -0.8 can_a_* can_my_* can~a can~year change cleaning copies diary_* did_my_* dinner do_the_* does_an_* does_our_*
  -0.8 does_this_* drain_* five for_three for_twelve full_form future gate get#2 go_back good_morning have_the_* he
  -0.8 help~me hot hours_* how_far how~calendar how~its how~long how~much how~the i've#7 i_left if~0 indian iron
  -0.8 is~okay it_okay it_too_* i~and i~then i~this i~what leave_*_* left_the_* list_of_* little_*_* me_the_* middle
  -0.8 minute no_idea not_sure note_*_* okay_*_* on on_your_* or_is_* our#2 our#3 our#4 own please_*_* ran remember#4
  -0.8 remember_*_* rename#3 rename_*_* say_* say_*_* search_for_* self send#3 send_* she_*_* should~sleep show#4
  -0.8 show~me six_* smells song_* sort_* south start_a_* stay that~me the_gas the_latest_* the_next the_number_*
  -0.8 the_side there_*_* these_*_* thirty_* times to_be to_one to_say today#1 today~today told tomato tonight_* top
  -0.8 turn#2 tweet_*_* um#7 use using walking was#2 way we#3 wear_*_* what#1 what_does_* what_the_* what~what when#3
  -0.8 where~music whether_*_* which_*_* who's who's_the_* who~star why_* why~do wine_* wish
  -0.7 -and -att -ave -bay -fix -got -hat -lar -m's -oes -p -ric -two -ung -wed -wet 0_* 0_plus_* ^_explain_*
  -0.7 ^_find_* ^_give_* ^_he_* ^_how ^_jarvis_* ^_list ^_olly ^_please_* ^_set_* ^_she_* ^_tell_* ^_who a_bad
  -0.7 a_ten_* a_thank_* add#6 after_a_* amber_* and_*_* and_it_* are_coming are_there_* around bill_* blood
  -0.7 blood_pressure bottle_*_* bus but_*_* can_*_* can~after can~car can~eat can~have change#4 christmas come#6
  -0.7 compose#3 compose#4 condition cook_*_* could could#4 could_you_* create#5 cut date_*_* days_* define
  -0.7 did_anyone_* did~go do_with_* does_*_* doors do~have do~use eating eight_*_* eighteen electric enough_*_*
  -0.7 erase_*_* every_*_* explain#2 family_*_* feel fewer find#2 find_me fix flight_* flight_from_* follow for_star
  -0.7 four_* fuse get_my_* get_us give#2 give#3 give#5 goes going hard harry has#4 has_*_* he#2 he#5 help_me
  -0.7 her_first his_*_* holiday homework how#1 how~does how~how how~on how~phone i#6 i'd#6 i'd_* i'll in_a in_roman
  -0.7 inside is_0 is_there is~the is~week it#4 it_worth_* i~instead i~still jarvis#2 jarvis_* keeps kind_*_* knocked
  -0.7 learning leeds_* line_*_* list#1 list~list long look_up looks mail make_the_* making mark mount move#3 move#4
  -0.7 my_next my_old my_phone_* my_to_* nearly never_* next_day ninety of_day ok#7 olly#1 olly~olly once_*_*
  -0.7 onions_*_* our#5 p paint_* people_*_* per please#2 please_* plus_0 pm_* post#5 post_* quarter_* raise
  -0.7 recipe_*_* release reply#4 route rug_*_* sara#7 says_*_* seeing set#2 she#2 shopping should#4 slow small so#4
  -0.7 someone_* sugar_* take~off taking tell#2 thank the#6 the_best_* the_box the_bus_* the_chicken_* the_current_*
  -0.7 the_dog's_* the_dog_* the_driver the_other the_smoke the_space the_sydney_* the_washing the_water their_*_*
  -0.7 the~is thinking thinking_of_* this_part three three_o'clock tickets_*_* to_go_* to_the too took turn_*_*
  -0.7 turned twitter two two_year use_a_* want_to_* we're#3 we've#3 we've_*_* we_*_* were_the_* wet what's_it
  -0.7 what's_our_* what's_the_* what's~the what_do what_time_* what~good what~made what~the what~you when's#4
  -0.7 when's_the_* when_the_* where#3 where_was_* which#4 while_the_* who#1 who_got_* who_was_* who~in why~colder
  -0.7 why~have why~in why~you will#4 wine with_no word would_you write_* write_*_* you_add_* your_voice
  -0.6 #1 -ake -ank -ape -are -arl -ask -bab -cal -dit -eel -eps -fed -gic -hen -i'd -i's -ich -iry -l's -no -nty
  -0.6 -ost -rip -rop -s's -say -ten -und -val -who -yed 0_for_* 0_hour ^_* ^_^_* ^_can ^_change_* ^_delete_* ^_do
  -0.6 ^_have_* ^_his_* ^_i ^_i'm_* ^_i've_* ^_it_* ^_let_* ^_look_* ^_move_* ^_now ^_olly_* ^_open ^_put_* ^_show
  -0.6 ^_what's a#3 a#6 a_big_* a_couple a_good_* a_list a_lovely a_one a_six a_six_* about_the ac_* act#4 add_*_*
  -0.6 all_those an_elephant and_then any~on are~berries as_the_* ask#3 asked_* at_night_* at_twenty auto away_* a~0
  -0.6 baking barely below best_* book#4 book_* both boy bring#3 bring_* brought bucket building calories came_out
  -0.6 can#1 can#6 can~can can~down can~hot can~i can~in can~pressure can~six can~sleeping can~tap cape change#2
  -0.6 change#5 change_your_* click_*_* closer complain#6 convert_*_* copy could_you current customer cut_* deep
  -0.6 definition delete#2 dentist describe describe_the_* dessert_*_* did_we_* did~that do#1 does_it do~do do~you
  -0.6 dress drop_* drops_* dry_*_* eats eight eight_* end_*_* energy engine event_*_* everything_* exchange
  -0.6 explain_the_* fade feeling feels felt find_the_* five_year flower fold_a_* for_four for_moving forward_*_*
  -0.6 freeze from_last_* from_the frying games garlic_*_* gave_* get#5 get_back give#4 give#6 give~me give~on go#3
  -0.6 google got grandma_*_* grocery have#2 head_* heaters height_*_* height_of_* high his#2 hotel house_in_*
  -0.6 how_to_* how~before how~fan how~is how~too i#1 i'd i'll#4 i'm#2 i'm#7 i'm_running i'm~more i'm~up i've#2
  -0.6 i've#6 i've_been_* i_*_* i_pop i_say_* i_want if#3 imaginary in#6 in_front in_laws in_our in_six in_your_*
  -0.6 into_the_* irish is#4 is_my_* is_the is~door is~still is~this it#2 it's#7 it's_been_* it_bad_* i~back i~like
  -0.6 i~name i~take just#3 just_* key kids kids_*_* kind kind_of_* knock#3 knock#4 know_* language_is_* leftover
  -0.6 let#2 let#5 let's#3 let_*_* let_me library_* like_for_* list#3 local lock locker look#2 low_* low_*_*
  -0.6 lyrics_*_* make~on mark_* me_* me_*_* me_tomorrow message#4 might miles million mind_*_* missed move move#2
  -0.6 my~and my~one nearest_* need_to_* nineteen_* nineties no nobody normal_*_* north notes_* nothing_* now#1
  -0.6 now_*_* now~now of_this off_* old_* olly#2 olly_* on_her on_my on_tuesday one#3 open#1 open_on open~open other
  -0.6 out_* out_of_* packing painted parents_*_* peanut please#3 pot_*_* pressure pump put#2 reach read_me recommend
  -0.6 reminds reply_* row run_* sat_* saw_*_* say#4 saying schedule#3 search_* sesame set#3 set_*_* seven_* she_*
  -0.6 show#1 show~show sign_* sing_* single sky_at_* sleeping slowly_* smart soon sorry#6 sort#7 sort_*_* spare
  -0.6 speak#4 spent_*_* sports standing starts_* state suggest_*_* sunday sushi_* take target_*_* taste teach_*
  -0.6 teach_my_* ten text_message that's that_* the_air_* the_current the_french the_garage_* the_gate_* the_great
  -0.6 the_gym_* the_hot the_human the_long the_milk the_population the_same the_tax the_wine_* there#5 there#6
  -0.6 there's#3 there's#5 there_are_* these_by_* the~again things_* think_* this this_sentence tick time_of_*
  -0.6 tip_on_* to_add_* to_know_* to_leave_* to_leeds_* to_make to_skip toddler_* tom#7 tonight_*_* took_* tour_*_*
  -0.6 translate#3 translate#5 translate_*_* tube turning_off tweet#3 typically until_it_* up_on upstairs_* warm_*
  -0.6 was_my_* way_*_* we've#4 well#4 what's#1 what's_0 what's_my_* what's_your_* what's~a what's~and
  -0.6 what's~favourite what's~hour what's~it what's~middle what's~what's what's~work what_you what~call what~date
  -0.6 what~flag what~number what~row what~temperature what~up what~word when's_* where~on which#3 which~do which~go
  -0.6 which~is who who_invented whose why~go wish_* with_the won't_* words_*_* would you#3 you're you_believe
  -0.6 you_eat_* you_get_* you_make_*
  -0.5 #3 -aff -am -anu -big -bly -do -e'd -ear -ed -ery -esh -est -go -hai -hty -ico -ily -iss -kie -lea -lip -lly
  -0.5 -mar -mic -nst -oal -ohn -ont -ood -our -rap -rch -rit -rld -rot -rst -san -she -ual -van 0_percent ^_*_*
  -0.5 ^_alexa_* ^_any_* ^_computer ^_could_* ^_did_* ^_draft ^_email_* ^_give ^_has_* ^_i'd_* ^_is ^_it's_*
  -0.5 ^_kindly_* ^_sing_* ^_start ^_start_* ^_they_* ^_we've_* ^_when_* ^_which ^_which_* ^_who_* ^_whose_* ^_will_*
  -0.5 ^_write ^_you a#5 a_baby's_* a_birthday a_black a_blue a_blue_* a_box a_farmers a_field a_first a_funny
  -0.5 a_happy a_hot a_key_* a_long a_nice a_normal a_paper a_quarter a_rainy a_really_* a_red about_some_*
  -0.5 about_to_* above across add#4 affect against al_* alexa#2 alexa_* alright_to_* always_*_* am an_* an_*_*
  -0.5 and_say and_still_* another any#2 any#4 any_* anything are~white ask#6 asked_you at_half aunt auntie back_up
  -0.5 bag_*_* basketball bay be_bothered because_* because_*_* bedroom_*_* before#6 ben_*_* best_for best_time big
  -0.5 birthday_of_* block_* bob_* bohemian boss_* bothered bottle_* break bring_my_* bring~down bring~forward broke
  -0.5 brother_*_* bulb_* buy#3 cab_*_* called_the_* call~on can't_be_* candle can~0 can~drink can~for can~from
  -0.5 can~month can~my can~see can~slow can~turning can~without cap_*_* carrot carrots_*_* champions_* charger_*_*
  -0.5 cheapest_* cheer_* chemist chip christmas_lights_* clouds clouds_* coach_* come#5 compose_*_* computer#1
  -0.5 computer~computer contact convert#3 convert#7 cooked_* cooked_chicken cookies cool_*_* cot_* could#2 could#3
  -0.5 could#6 could#7 create_an_* credit_score cross cross~off cups dad's dark_* day_*_* daylight dear_*_* decline
  -0.5 degree delayed_* did#2 did_*_* did_you_* difference_* difference_between different dig_* directions
  -0.5 distance_*_* distance_from_* disturb_* do do_before_* do_i doesn't does~need dog_* dog_*_* don't_forget_*
  -0.5 door_*_* double do~need draft#1 draft#3 draft#5 draft_*_* draft~draft dripping drive_* driver_* drop
  -0.5 dropped_*_* e_*_* ed effect efficient egg_* eight#4 eighty elton email#2 end_up engines episode evening_*_*
  -0.5 everyone_* everywhere_* except extractor facts fall_*_* far_too_* farmers fell field fifty_* find#5 find_a_*
  -0.5 fire_up first_*_* fish_*_* fishing fit_* fixed_*_* flat_*_* flea fleetwood fluid flying for_half for_next
  -0.5 for_someone frequent_* friday_*_* friend_* gas get_*_* get_rid gift give#1 give_me_* give~give glue_* go
  -0.5 goal_*_* going_for_* going_up grandad_* grey_* group_*_* hang hang_*_* happy has#2 hasn't_* hate hates have_no
  -0.5 have_to_* have_you he#3 he's heads hello_*_* her#4 his#7 hold_* how~bad how~bath how~been how~cards how~cooker
  -0.5 how~far how~five how~games how~hundred how~know how~next how~out how~pump how~to how~victoria how~water
  -0.5 how~when i'd#2 i'd#5 i'll_* i'm#3 i'm_going i'm_not_* i'm~on i'm~so i've~that i_get_* i_last_* i_told i_told_*
  -0.5 i_use_* ice idea_* if_you in#3 in_ancient in_my in_ninety in_twenty in_twenty_* increase information
  -0.5 information_on_* instead_* internet into_an_* is#1 is#6 is_called is_five_* is_left_* is_there_* is_thirty_*
  -0.5 is~a is~fine is~for is~is is~it is~night is~pool it#3 it#5 it#6 it'd#7 it's#2 it_all_* i~a i~all i~five i~here
  -0.5 i~i i~my i~now i~through i~wore joe_* john just#7 karaoke keep_* keep_in_* key_*_* kilometres_*_* kindle
  -0.5 kindly#2 kindly_* king knock_*_* last_thing lata_* later_*_* lay leave leeds_*_* lend_*_* lend_the_*
  -0.5 let's_play let_my_* let~know light liked_* little_* loft_* looking love_this_* lovely_* lower lyrics
  -0.5 lyrics_of_* lyrics_to_* m_*_* machines maiden make#4 make_* make_my_* make_up makes_a_* mark#3 mark_*_* marvel
  -0.5 match_* me_another_* me_what_* meant media_*_* medieval memory_* memory_*_* metres miss mix_* morning's most_*
  -0.5 mother_* mother_*_* mountain_* movie_* my_* my_blood my_boss_* my_dog my_first my_husband_* my_money my_native
  -0.5 my_notes my_notes_* my_own_* my_son's_* my_son_* my_sourdough my_wife my~doing my~i my~is my~me my~red native
  -0.5 nearest need_for needs_* neighbours_*_* netball new#4 nine normal normal_for_* not#5 not_disturb_* now~one
  -0.5 ocean of_animal of_one of_that_* of_things off_and_* often_*_* okay_* old older olive on_and_* on_level
  -0.5 on_twitter_* or_is or_will order_*_* out_a_* painting parked_*_* parked_on_* party_*_* percent_* picking piece
  -0.5 plain plant_* play_a_* play_rock player playstation play~rock plumber pounds_* premier president_*_*
  -0.5 pressure_*_* prices pull_* push push#4 put_*_* put_the_* put~up queen_* quick rainy_day ravi#7 raw_*
  -0.5 reading_*_* read~me recall_* remember#3 remind_*_* remind_me_* reminding remove rice rid right#7 river_*
  -0.5 rock_* roller root round_* rude rules run#6 run_a_* said said_*_* salmon_* same sang say_about_* scan_this_*
  -0.5 school search#6 see_you send~message send~saying sentence_* services_*_* set#4 set_up share share#4 she she#3
  -0.5 she#4 she#6 shoot#4 shorten#7 should_i_* should~on show_* show_me_* simple since#7 sing#2 six_year size_*
  -0.5 size_*_* social_* social_media somebody#7 son's_* son_* song_*_* songs_*_* spell split spots_* square_*_*
  -0.5 staff start#1 start#2 start~start state_* station_* stephen story_* story_of_* stuck subject_*_* sugar_free
  -0.5 suggest summer super super_bowl supposed sure_*_* swimming switch_the_* tablet_*_* tablets_* take_me take_my_*
  -0.5 takes talk_* tell#5 tell_my_* tell~please text#3 thai thanksgiving_*_* that's_the_* that_i_* that_reminds
  -0.5 the_big the_birthday the_chemist the_date the_days the_driver_* the_family the_fuse the_group the_landing
  -0.5 the_light the_meaning the_medicine the_middle the_music the_nearest the_number the_party_* the_pet
  -0.5 the_playstation the_plumber_* the_premier the_red the_same_* the_town the_usual the_way the_windows the_wrong
  -0.5 there's#6 there's_* they#2 the~0 the~do the~that the~the thing think_my_* this_morning's three#4 three_hundred
  -0.5 three_year thumbs to_* to_eat_* to_reach to_stay_* today#3 told_you tomorrow_*_* train train_* tree_* try#4
  -0.5 tuesday turn#6 turn_it turned_the_* twenty#4 two_* united units_of_* until_it up_in_* update#3 upstairs_*_*
  -0.5 walked want want_it warming was_that_* washing_* water#6 we#5 we#6 we'll_* we've#2 we've~coming we_need went
  -0.5 what's_number what's~between what's~first what's~inside what's~insurance what's~made what's~minus what's~star
  -0.5 what_do_* what_size_* what_was_* what~a what~baby what~does what~friends what~i what~last what~one what~screen
  -0.5 what~song what~string what~things what~think what~wall when#2 when_*_* whenever#7 whenever_*_* when~go which#1
  -0.5 which#2 which~which while_i white_*_* who#2 who_sang_* whose#2 whose#6 who~i who~invented who~world why_are_*
  -0.5 why_does why~does why~feel why~no why~on why~sixty will#2 will~on with_a with_leftover within without_turning
  -0.5 won't_be_* won_the_* word_a_* wore worked world would#5 write#1 write~write wrong_*_* years you#1 you_call
  -0.5 you_got_* you_mind_* you_remember_* you_set
  -0.4 -ach -act -all -arn -asy -cut -de -dr -een -erg -fel -gym -h's -hay -hin -hoe -ibe -ild -int -iny -lbs -ldy
  -0.4 -len -lor -lty -lus -mid -mrs -ndo -ned -nry -p's -pay -rly -sat -sin -t -tie -tir -uff -uke -usk -uzz -ven
  -0.4 -wan -wax -yal 0#1 0_plus ^_0 ^_alexa ^_am_* ^_ask_* ^_book ^_book_* ^_bring_* ^_change ^_check ^_computer_*
  -0.4 ^_convert_* ^_count_* ^_describe ^_does_* ^_explain ^_fire_* ^_her_* ^_hey ^_mark_* ^_order_* ^_pay_* ^_play_*
  -0.4 ^_remind_* ^_reply_* ^_run ^_run_* ^_say_* ^_set ^_show_* ^_shut_* ^_sing ^_stop ^_switch_* ^_tell ^_there
  -0.4 ^_there's_* ^_this_* ^_three_* ^_translate ^_two_* ^_were_* ^_what's_* ^_when ^_where ^_wish_* ^_write_*
  -0.4 a_better a_broken a_candle a_chicken a_credit_* a_fan a_fun a_get_* a_late a_laundry a_light a_line a_lovely_*
  -0.4 a_month_* a_nine_* a_north a_north_* a_polite_* a_pub_* a_quarter_* a_quick a_sea a_short_* a_small a_story
  -0.4 a_tennis a_two a_weather about_a_* actually_*_* age_of_* agenda_*_* agenda_for_* alert#5 alexa#1 alexa_is_*
  -0.4 alexa~alexa all_that allergic along_*_* am#2 am#4 am~i and_have_* and_how_* and_she_* and_we_* and_went ants
  -0.4 any~this apples apples_*_* application arctic are#4 are~curtains ask#2 ask_me ask~me asleep_*_* atomic a~bit
  -0.4 a~four a~how baby baby's battle be#3 be_in_* become been_a_* berlin_* berlin_wall besides bike bike_* bins
  -0.4 bins_* birth bit block blood#7 blue boiling_* book#1 book#2 book~book border born_in_* bought box bread_*
  -0.4 breaking brighten bring#2 bring_the_* broken brother_* bulbs burgers buzz caffeine_* call_a_* calls_* call~me
  -0.4 can't can't_see can_i can~garage can~gas can~into can~of can~through can~windows carol catch ceiling cell_*
  -0.4 cereal change#1 change_*_* change~change changing chase check#1 check~check chewing chewing_* child_*
  -0.4 chinese_* chores classic close code colder_* come commit#7 company_* compose compose_a_* computer#2 computer_*
  -0.4 conference convert#2 convert_* cookie copy#4 cost_* council council_*_* count#2 countries cousin_* covered_*
  -0.4 covered_in_* create#4 credit_* credit_*_* curry_*_* cut#5 cycle_* day de decided_* delete describe#1
  -0.4 describe~describe details_*_* did_that_* did~beat dinosaurs_* dinosaurs_*_* do_dogs_* do_my_* do_some_* does#2
  -0.4 does~it does~rain does~use dolly don't#4 don't_really_* done_* door_* dozen dozen_* do~ever do~in do~own
  -0.4 do~smart do~snow dr draft#4 draft_a_* drill driving_* drop#7 drops drops_*_* dry due_* during e_* easy eat
  -0.4 eaten_*_* eiffel emma_* english enough_to_* episode_* erase#6 every#4 every#5 every#6 everywhere_*_*
  -0.4 expired_*_* explain explain#1 explain~explain extend#3 extend_*_* facebook_* facts_* far_* features_*_*
  -0.4 feeling_*_* feet_*_* fifteen fifteen_*_* film_* fire#2 fish_* fit_*_* fitted five_times flight_was_*
  -0.4 flights_*_* flip flooded fly_* for_on for_ten for_twenty four_minute four~0 free_* french frogs_* front
  -0.4 front_*_* gallon garage_door_* gas_* gave get_a_* get_some_* get_well ghee_*_* give_the_* give~one go_to_*
  -0.4 going_to golden gone_off google_*_* got#7 got_back gregorian groceries_* grocery_* grocery_list guest guests
  -0.4 gutter_*_* gym gym_* hang~on hardware has_it has~up have_i have_no_* have~you having_* hay he's#7 head_and_*
  -0.4 headache_*_* heating heating_on_* help#3 henry henry_*_* henry_the_* her#2 her#3 hey#1 hey#3 hey_*_* hip his#6
  -0.4 hitting holiday_*_* horses_* hosting_*_* hours_of_* house_*_* how#5 how_a_* how_cold how_does how_far_*
  -0.4 how_fast how_is_* how_old how_old_* how~and how~are how~at how~build how~count how~did how~fast how~help
  -0.4 how~high how~list how~of how~olympic how~panels how~pay how~pizza how~roast how~two how~without how~worked
  -0.4 i'd~you i'm_going_* i'm_not i'm_on i'm~it i'm~minutes i've#5 i've~0 i_drink_* i_love i_need_* i_said i_stop
  -0.4 i_stop_* i_was i_wear_* iceberg ideas_* if_it if_the_* ikea_* in#7 in_her in_law in_that in_two inform_*
  -0.4 information_* inviting is_0_* is_coming_* is_in is~at is~bad is~car is~eat is~hay is~list is~milk is~or
  -0.4 is~rail is~right is~round is~skip is~than is~with is~worth it's#4 it's_getting it's_going it's_too it's~quiet
  -0.4 it_was_* it~it i~about i~at i~bit i~by i~can i~car i~day i~everything i~feel i~first i~giant i~how i~list
  -0.4 i~loved i~made i~never i~one i~that i~they i~three i~want i~with jane january jot_* june keep#3 key_cut kick
  -0.4 kicked kid_* kindly#3 kindly#6 kindly#7 kindly_*_* knead knock~down knock~off know_for_* know_what law_*_*
  -0.4 leap leave#5 leave_the_* led less_*_* let's_* let's_*_* let's~play let's~you letter letters_* like_in linkedin
  -0.4 lionel list~that lived loaf_*_* longest_* looked looking_*_* lose love#3 loved made_this mail_* make~0
  -0.4 make~list make~note many_* mark#2 martin_* me_on me_through meetings message_*_* meter metres_* middle_*_*
  -0.4 midnight_*_* miles_* miles_*_* minister minutes_*_* modern mood_for_* most_*_* motorway mrs mum's#7 mum's_*
  -0.4 my_baby_* my_brother_* my_chest_* my_cousin_* my_english_* my_favourite my_friend my_friends my_kids my_list
  -0.4 my_reading my_wife's_* my~how my~know my~since my~so my~what name_the_* nappy national nest never#4 next_time
  -0.4 next_week_* nineties_* nineties_hip ninety_*_* no#5 no_*_* noisy not_*_* note#4 note#6 note_for_* now_*
  -0.4 now_one now_so_* of_a of_date_* of_paint of_questions of_south of_things_* off_on okay#3 old_have_* old_is_*
  -0.4 on#5 on_a on_sunday_* one#6 one_day one~one one~side only or_fold order#2 order#4 order#5 ordinary outside#4
  -0.4 outside_* outside_*_* panels parents parents'_* parents'_evening parking pay pay#2 phone_in_* phrase_*_*
  -0.4 picnic_* pills_* plans_*_* play#2 playlist_* play~on pm_*_* poem_*_* point_* points polar polar_bears pole
  -0.4 polite_* post#6 post#7 power practise presentation_*_* pretend pretend_*_* previous prices_* pug_*_* pull_*_*
  -0.4 pull_up push#6 push~back put~order quickest_* quiz_* rabbit_*_* raise_* rap_* rated read_*_* recall recipe_*
  -0.4 recipe_of_* record_* red reduce regarding remember_i_* remind#2 remind#4 remind#6 reminded reminder_*_*
  -0.4 reminder_for_* reminding_* renew#3 rent#5 rent_* reply#2 report_*_* return rewrite#3 rewrite#4 rewrite#5
  -0.4 rewrite#7 rewrite_*_* right_*_* rings rinse road_* road_trip roald roast roast_* robot_*_* romans_*_* room_*
  -0.4 rotate royal run#1 run#2 runny runs_* run~run sat saturday_*_* save#3 save#4 save#5 save#7 say#2 saying_*
  -0.4 scared screen_*_* search#3 search_*_* seasons_*_* seat_* second_*_* seeds_* seen send~tweet sensors_* septic
  -0.4 set#1 set#6 set~set seven#4 seven_o'clock share~0 she#5 she's#4 she's_* shift_*_* shoe shoot#6 shorten#4
  -0.4 should_*_* should_i should~before should~fold show#2 show#5 show~on shut#2 shut#3 sign#7 signal silent_*
  -0.4 sing#1 sing~sing sirens slice slogan_*_* slug small_*_* so#5 social socket_*_* socket_without_* socks soda_*_*
  -0.4 solar_panels solar_panels_* some#4 someone_*_* someone_who sort_of_* sour sourdough space_* space_station
  -0.4 space_station_* speech_*_* spend_* sponge square_* start_my_* start~0 status_* stay_*_* staying stick stick#5
  -0.4 stick#6 sticks stir stop#1 stop~stop store storm strong sum#4 swap_*_* sweets_*_* swim_*_* switch#2 swollen
  -0.4 sydney_* t take#6 takes_* talking teacher_*_* tell#1 tell~tell tell~that tell~upstairs ten_year that that#3
  -0.4 that#6 that_*_* that_order_* that_you that_you_* that~song the_0_* the_airport_* the_arctic the_battery_*
  -0.4 the_battle the_berlin_* the_bill_* the_bins the_bins_* the_board the_book_* the_bread_* the_cheapest_*
  -0.4 the_chinese the_christmas the_colours the_council the_difference_* the_dollar_* the_drive_* the_front
  -0.4 the_golden the_good_* the_greek the_gregorian the_hardware the_holiday the_in_* the_internet_* the_last
  -0.4 the_letter the_letters the_letters_* the_main_* the_month the_most the_national the_neighbours the_new
  -0.4 the_new_* the_night the_note the_olympic the_place the_plot the_plumber the_power the_pressure_*
  -0.4 the_quickest_* the_right_* the_robot_* the_septic the_slow the_smell the_sound_* the_spare the_team_*
  -0.4 the_temperature_* the_tumble the_upstairs the_weather the_whole the_words their_own there#1 there#3 there's#2
  -0.4 there_a_* there~there these_* the~ate the~boiler the~can the~me thing_* thinking_*_* third thirty_*_*
  -0.4 thirty_five this#2 this_the_* thousand_* three#2 three_of_* ticket_*_* tilt time_that to_change to_come
  -0.4 to_cook to_end to_hang to_john to_john_* to_pick_* to_play to_ring to_take to_take_* today's tom tomorrow's
  -0.4 too_*_* top_*_* top_up touch traffic_*_* translate translate#1 translate~into translate~translate trumpet try
  -0.4 tumble tumble_* tumble_dryer turn_off turning turn~light tweet#4 tweet_* tweet~that twelve#7 twelve_*
  -0.4 twenty_*_* twice_*_* two#2 two_hours um#4 up_her up_how_* used used_to_* verse_*_* victoria video_* vitamin
  -0.4 wake~up walk want_* wants was_0 was_in_* way_to way_to_* ways_*_* we've we_ate_* wear_a_* wedding wednesday_*
  -0.4 week's were#2 what#4 what's#2 what's_the what's~bank what's~long what's~maiden what's~my what's~next
  -0.4 what's~oil what's~plus what's~thing what's~three what_*_* what_day what_makes_* what_would_* what~0 what~blue
  -0.4 what~cat what~come what~dad what~days what~go what~gold what~group what~help what~meeting what~moon what~red
  -0.4 what~sound what~thing what~usually what~watch when#1 when#5 when~see when~when where#1 where#4 where_does_*
  -0.4 where_you where~cut where~hide where~parents where~where whether_* which~0 which~i which~say which~the
  -0.4 who's~on who_is_* who_wrote whole_* whose_*_* who~four who~minute who~of who~on who~prime who~today who~who
  -0.4 why_is why~is why~love why~need why~prices why~say why~sound wide will#5 will~today wind_*_* windows wish#2
  -0.4 with_your_* wonder wood write#2 write#5 write#6 write_a_* year's year_old_* years_*_* york_* you#6 you_about_*
  -0.4 you_set_* you_spell you_think
  -0.3 #2 -aid -bol -cid -d -del -dew -din -eds -el -els -ept -ety -fth -fty -gby -gie -hed -ile -mad -map -mr -mum
  -0.3 -nal -nis -oks -olk -pi -rie -rne -rs' -sus -tom -too -tta -tub -ulb -uly -usy -why 0#4 0_p ^_add ^_are
  -0.3 ^_back_* ^_best_* ^_call ^_cancel_* ^_clear ^_close_* ^_compose ^_count ^_create ^_daddy_* ^_define ^_delete
  -0.3 ^_did ^_find ^_fire ^_free_* ^_if_* ^_it ^_jarvis ^_kindly ^_knock ^_log ^_log_* ^_make ^_mum's_* ^_my ^_name
  -0.3 ^_nearest_* ^_night ^_one ^_order ^_pop ^_power_* ^_read ^_recite ^_record ^_reply ^_say ^_schedule ^_search_*
  -0.3 ^_send ^_shoot_* ^_should_* ^_stick_* ^_text ^_today_* ^_tomorrow ^_tweet_* ^_update ^_volume ^_when's_*
  -0.3 ^_who's ^_would_* ^_yesterday a_*_* a_baby a_bank a_big a_black_* a_bottle a_bus a_cab_* a_complaint
  -0.3 a_complaint_* a_cover a_dozen a_dragon_* a_five a_frozen a_great a_group a_key a_message_* a_new a_phone_*
  -0.3 a_power a_rail a_roman_* a_school a_second_* a_short a_sip a_smart a_ten a_text_* a_twenty_* a_verse a_whole
  -0.3 aadhaar about_a about_my above_* according#4 acid add#1 add#5 add#7 add_it_* add_salt add_to_* add~add
  -0.3 add~that add~to afternoon_*_* age_* airline airways alarms_* alarms_*_* alert_* american an#7 an_atomic
  -0.3 an_electric and_came and_eat_* and_invite and_is_* and_never_* and_read and_read_* and_she and_start
  -0.3 and_they_* and_why any_more_* anyone_*_* anything_in_* apples_* are#1 are_in are~are are~good are~on are~this
  -0.3 are~you arm_* arrange#7 arrive_* arrive_*_* as_* ask asking asking_* at#4 at_my_* average_* back back#2 bake
  -0.3 balloons balls be_better bear_*_* bear_in_* because_of_* bed_*_* bedroom_* before#5 bell_*_* berlin_*_*
  -0.3 berlin_wall_* best#2 better_than bike_lock bio_*_* biography_*_* birth_*_* bless blurry bone_* book_club bowl
  -0.3 brain breath_* breed_*_* breed_is_* brighton_* bring~up britain_* british british_airways brown_* building_*
  -0.3 bulb bus_*_* busy but_why by_the cab_* caffeine cake_*_* calculate_* calendar_*_* call#1 call~call can't#3
  -0.3 can't_* can't_have can't_remember_* can_see cancel#2 candle_*_* can~around can~as can~at can~baby's
  -0.3 can~barbecue can~beans can~bit can~by can~carrot can~cherry can~fix can~go can~kidney can~next can~nine
  -0.3 can~one can~roast can~sip can~sleep can~smoke can~stop can~ten can~them can~under can~you capital car_*_*
  -0.3 car_is_* car_on car_or_* cars case cast_* charge_my_* chase_* cheap check#3 chewed_a_* chewing_*_* chicken_*_*
  -0.3 child_*_* chilli_* chilli_*_* chimney class clear#1 clear_* clear~clear climate clocks close#2 closest
  -0.3 clouds_*_* cold_is_* coldest_*_* comcast_*_* comes company_*_* compared complain#4 complain#5 complaint
  -0.3 complaint_* compose#1 composed_*_* composed_the_* compose~compose conference_* contact_*_* cooking_* cool#3
  -0.3 copy#3 correct_* cough count#1 country_* count~count court_* cover cow's create create#1 create~create
  -0.3 cups_*_* curry_* curtain cut_*_* d dad's_* daddy#2 daddy_* dark date_is_* daughter_*_* de_* decent decide
  -0.3 decide_* define#1 define_the_* define~define delete#1 delete~delete delta_* delta_*_* designed_*_*
  -0.3 designed_the_* desk_* dew did#1 did_people_* didn't didn't_* did~did did~the did~this did~while diesel dining
  -0.3 dining_*_* dining_room_* dishwasher_*_* ditch divided_* divided_by do_a_* do_teenagers do_you_* does~eat
  -0.3 does~ever dog's don't don't_want do~any do~before do~for do~know do~like do~really do~their do~what
  -0.3 draft~about dragon_* dream_*_* duplicate each_how each_how_* early el eldest electricity_*_* eleven elizabeth
  -0.3 else_* elvis english_*_* espresso essay_* even_* every#3 example_* expired_* fabric_* fact_*_* fact_that
  -0.3 fact_that_* factory fade_* fade_under false farmers_market_* feel_like_* feels_*_* feels_like feels_like_*
  -0.3 fifteen_minutes_* fifty figure_* filter find#1 find~find find~name fine_*_* fine_to_* fire#1 fire~fire five_*
  -0.3 five_minutes_* fix#5 flag#7 flight flight_*_* flooded_* florence folk for#5 for#7 for_my for_sunday
  -0.3 for_sunday_* for_tomorrow for_tonight for_when forget forgot_*_* forward_* founded_the_* freddie free#2
  -0.3 freezer_* freezer_*_* friday friday's from_my_* fuse_*_* game_* garage garage_door gate_* get_so get_that
  -0.3 gets_* getting_*_* gift_* give_it give_my_* go_into goes_*_* golf_* grab#7 grand grown guests_* guests_*_*
  -0.3 gutter half_an_* hang_a_* has~come has~gone have#4 have_a_* have_we_* have~got he#6 he's_stopped he's~stopped
  -0.3 he_*_* heads_*_* heavy hedge her_* hey~do hey~what he~had hold hold#7 homemade honestly#7 hot_* hot_tub
  -0.3 how's#5 how's_it how's~it how_cold_* how_does_* how_hot how_long how_tall how~an how~become how~body how~by
  -0.3 how~door how~gas how~going how~grams how~heat how~hot how~into how~iron how~keep how~kids how~kilometres
  -0.3 how~lamps how~london how~machine how~off how~one how~play how~rain how~rugby how~small how~square how~station
  -0.3 how~switch how~us how~were hundred_*_* hung i'd#7 i'd_like_* i'll_be i've~so i_always_* i_end i_finally_*
  -0.3 i_having i_leave i_locked i_made_* i_meant i_set i_watch_* i_wrote if#2 if#7 if_he_* if_it_* if_you_* if~how
  -0.3 if~what if~you in#4 in#5 in_law_* in_mind in_mind_* in_new in_some in_your indoor information_on ink
  -0.3 internet_*_* inventor invite#6 invite_* ironing_*_* is_best_* is_coming is_david is_five is_in_* is_not
  -0.3 is_thirty is~all is~better is~from is~instead is~pump is~storm is~talk is~ten is~that is~tomorrow is~water
  -0.3 is~wear is~work it#1 it's_raining it's~some it_called_* it_feel it_fine it_like it_made it_so_* it_take
  -0.3 it_take_* it_that it_true_* it_was it~what i~after i~any i~before i~believe i~bought i~but i~came i~for i~from
  -0.3 i~have i~him i~lights i~lovely i~mean i~not i~of i~remember i~ring i~tell i~think i~twenty i~washing i~way
  -0.3 i~went i~when i~where i~whether i~wish jaipur jam_* jarvis#1 jarvis~jarvis jot#4 jot_*_* july july_*_* keep#4
  -0.3 keep_it keep_the_* keys kidney kindly#1 kindly~kindly kinds_*_* kinds_of_* kitchen_*_* knock#1 knocked_*
  -0.3 knocked_out know_what_* lamps large laser last_*_* last_night_* last_of_* last_thing_* lata law law_* lawn_*_*
  -0.3 laws_*_* lead_* leaving led_* legs length_* let#6 let_the_* letters let~on lid life_* light_go lights_and_*
  -0.3 lights_in_* like_for like_on likes line live_on load locker_* locker_number log#1 log#2 log_* log~log long_do
  -0.3 longest_*_* look look_like_* low_power lower_* lunch_*_* machine_*_* made_the_* make#1 make_that_* make_this_*
  -0.3 make~house make~like make~make make~sound make~two malaga map march mark#6 mark_the_* masala may#7 me_about
  -0.3 me_and_* me_as_* me_how_* me_what mean_in meaning_of meat_* medicine_* meet meetings_* memorise memory_that
  -0.3 men_* mercury_* message#7 might_* milk#7 milk_* mine_* minutes_* ml_*_* mobile_* model month_* month_and_*
  -0.3 move_*_* mr mum's#2 mum_* museum_* mushrooms_*_* must my#1 my#5 my_alarm_* my_calendar_* my_cat_* my_credit
  -0.3 my_dad_* my_english my_feet my_fridge my_grandad_* my_house my_last_* my_left my_meeting_* my_new_*
  -0.3 my_presentation my_seat_* my_student my_to my_toddler_* my_two my_week my~a my~after my~called my~can my~he
  -0.3 my~her my~my my~the name#1 named name~name national_* nearest#2 need_more_* need_to neighbour's_*
  -0.3 neighbour_*_* new_list_* news_*_* night#1 nineteen noble nobody#7 nobody_*_* north_*_* northern not_that
  -0.3 not_too note#5 note_down note_that_* notes_that_* not~that now_do now~do of_day_* of_music_* ok_to_* olly~on
  -0.3 olly~that on_at on_full on_in on_to_* on_twitter one#1 one_* ones onion onions_* open_my_* opening_* or_will_*
  -0.3 order#1 order~order our_* our_water out_and_* ozone packed padlock paid_off painting_* painting_*_*
  -0.3 paracetamol_*_* parents_* passport pause#7 peanuts pending percent percent_*_* pet petrol phone_battery_*
  -0.3 phrase_* pi pick#4 pick_*_* pills_*_* pin_* ping#4 pitch_*_* place_on plan_*_* plan_a_* planning play play~it
  -0.3 please~0 please~that plus pool_pump pop#1 population_* pop~pop pork post~on pot_* power#2 predict president_*
  -0.3 pretend#4 pretend#7 printer proofread#4 pub_* pub_quiz purchase_*_* push#3 push_*_* put_a_* put_it put_them
  -0.3 quid_* quid_*_* radiator_* rain_on rainy ran_* ran_*_* rank#4 rank#6 raw_cookie_* read#1 read_out read~on
  -0.3 read~out read~read rebook#7 recite recite#1 recite~recite record#1 record~record recurring refund_*
  -0.3 remember~is reminder#3 reminder#4 remote_* remote_*_* reply#1 reply~reply reply~that request_* reserve#6
  -0.3 rewrite#6 rewrite_this_* right_in_* right_now_* rosa rotten_* row_* rude_*_* rude_to_* rugby running_*_* runs
  -0.3 salty sara_*_* sauce_*_* sauna_* say#1 say_about say_no saying_about say~say schedule#1 schedule~schedule
  -0.3 score_* scribble#7 search search#2 season_*_* seats_*_* see#7 see_that send#1 send~send set#5 set_* set_my_*
  -0.3 setting_*_* set~it shares she#7 she's#3 shed_*_* shoot#2 shoot_* should#2 should~a should~i should~or
  -0.3 should~tonight show#3 show_*_* shower_*_* shutters_* silent simple_* singer sing~twinkle sip sister_*_*
  -0.3 sixteen_* slow_*_* slowly_*_* so_i so_much solar_*_* some_* something_*_* sorry_*_* sorry_to_* sound_*_*
  -0.3 south_* so~on special speech_* speed spend spot spots spots_*_* starbucks start starts_*_* steps_*_* stick#2
  -0.3 stick_* stock_market stomach stop_that stop~that street strip_* suck_*_* sugar suggest#3 suits sunday_*_*
  -0.3 sure_* sure_i_* swam_*_* swim_* switch_*_* switch_it switch_off_* switched symbol symbol_* take#4 take_0
  -0.3 take_it take_me_* take_that_* take~this tall tall_is_* tape_up target tax_* taxi_* taxi_*_* taylor tea_tree
  -0.3 teacher_* team_* team_*_* teenager_* tell~in tell~say ten#3 tennis text#1 text_* text~text thai_*_* thank#6
  -0.3 that's_*_* that_i the#7 the_*_* the_ac_* the_amazon the_average_* the_biggest_* the_bill the_border the_bread
  -0.3 the_capital the_chimney the_coffee the_dark_* the_dining the_fact the_fact_* the_fish_* the_freezer_* the_fuss
  -0.3 the_gold the_greenhouse_* the_guest the_hall_* the_head_* the_heat_* the_history the_home the_ice the_iron
  -0.3 the_list_* the_loft_* the_lyrics the_medicine_* the_most_* the_museum_* the_name_* the_nearest_* the_old
  -0.3 the_one the_one_* the_part the_past the_picnic_* the_population_* the_post_* the_president_* the_price
  -0.3 the_radiator the_radiator_* the_right the_rules the_seven the_shopping the_shutters_* the_smart the_smart_*
  -0.3 the_song_* the_stock_* the_sun_* the_ten the_term_* the_things the_things_* the_towel the_train_* the_village
  -0.3 the_wedding_* the_winter the_world_* there's there's~line there_any_* the~and the~bit the~eat the~four the~i
  -0.3 the~light the~lights the~smells the~so the~use things_you think thirty#4 this_down_* this_episode this_in_*
  -0.3 this_on this_picture this_thing three_o'clock_* three~three throw throw_*_* tie time_* time_i_* time_it
  -0.3 time_to_* timer_*_* timer_for_* tin_* to_ask to_bring to_bring_* to_hear_* to_its to_keep to_learn to_leave
  -0.3 to_me_* to_my to_read to_tell to_text to_use to_use_* to_visit to_wear to_wear_* toaster_*_* today#2 today_*
  -0.3 today_in_* tomorrow#1 tomorrow#6 tomorrow_* tomorrow~tomorrow top~up tour_* town_this tracking_*_* train_*_*
  -0.3 trains triple true_that_* tulips tumble_*_* tumble_dryer_* turn_my_* turning_* turn~into turn~lights tweet#2
  -0.3 tweet#5 tweet#6 twinkle_*_* twins two#7 uncle underfloor underfloor_heating understand_* units unlock
  -0.3 until_*_* until_the_* up_by_* update#1 update~update upload#3 upload_*_* us_*_* use_less versus village
  -0.3 volume#1 volume~volume wall_* warm was_a_* was_there wash wash_a_* watched water_on_* way_too ways_to_* we'd
  -0.3 we'd_* we'd_*_* we'll we'll#4 we'll_*_* we're~out we've#5 we_got weather_like_* weight weight_*_* we~last
  -0.3 we~no whale_* what's#3 what's_on what's_two_* what's~after what's~baby what's~biggest what's~cat what's~i
  -0.3 what's~model what's~percent what's~pollen what's~special what's~ten what's~top what's~winter what_colour_*
  -0.3 what_day_* what_does what_it what_percent what_percent_* what~are what~besides what~can what~cleaner
  -0.3 what~cloud what~did what~form what~home what~is what~new what~nine what~open what~size what~tell what~ten
  -0.3 what~those what~when what~wind what~year what~your wheel when's#2 when's_my_* when's~next when's~this when_he
  -0.3 when_she whenever when~door when~first when~no when~the where's_the_* where's~got where_did_* where_do
  -0.3 where_do_* where~0 where~do where~in which_of_* which~city which~film which~goes which~here which~or
  -0.3 which~side which~that which~week which~won white_* who's#1 who's_* who's~episode who's~president who's~who's
  -0.3 whose~on who~last who~sang why why_do_* why_the_* why~at why~before why~numbers why~the why~to why~voice
  -0.3 why~week wild winds wish#5 with_her with_some with_this within_* without_turning_* woke_*_* won't won_* wool
  -0.3 words_* would#2 would_*_* wouldn't_* would~be wrap write write_down write~about write~post wrote_*_*
  -0.3 wrote_the_* year's_* year_*_* yesterday#1 yesterday~yesterday yoga_* yoga_*_* york you#7 you_are_* you_can
  -0.3 you_like you_look you_make you_think_* young your_favourite youtube
  -0.2 -alk -ove ^_does ^_good ^_have ^_he's_* ^_let's_* ^_oh ^_put ^_she ^_should ^_shut ^_summarise ^_switch ^_take
  -0.2 ^_the a_day_* a_mince a_phone and_send_* are~for are~in are~year back_to bank birth_* bone bottom british_*
  -0.2 calculate can't_find_* can~this check_whether check~off come_*_* cut#6 dance day_do day_on day_was_* does#1
  -0.2 does~does does~save do~on easter_* espresso_* explain~on face_* felt_* flood for_a_* for_tuesday_* for_two_*
  -0.2 from_last get_home_* give~the good#1 good~good grams had_a_* half_an have#1 have~have he's#2 heat_pump_*
  -0.2 hey_what honestly hot~water how~eggs how~house how~letter how~miles how~new how~tell i'm~what i_opened in_an
  -0.2 internet_* is_a is_very it_is_* keeps_going keep~mind kiwi_* know_where_* learning_* let's#2 like_to_*
  -0.2 location me_in_* mozart_* my_christmas my_parents my~it nuts_*_* oh#1 oh~oh oil on_an_* out_of out_this put#1
  -0.2 put#5 put~put rename#4 roman_* schedule#7 security see_what she#1 she~she shop_* should#1 should~should shut#1
  -0.2 shut~shut sing#3 son speaking square_root summarise summarise#1 summarise~summarise switch#1 switch~switch
  -0.2 take#1 take~take the#1 the_bedroom_* the_bottom the_door the_rice the_sydney the_wait_* this#3 thursday tip_on
  -0.2 to_peanuts transfer used_in watch what's~door what's~weather what_did_* what_is what~actually what~birthday
  -0.2 when's~day when~to will_this_* will~it with_this_* yesterday_i_* you_about you_know
  -0.1 delete_my_* is_this_* like_in_* pack
  0.1 #5 -off i've_got_* i've~me number_0 told_* what's~animal when~stop
  0.2 #4 -aar -ame -ani -ble -ddy -dhi -ent -him -hma -hts -ium -ji -jis -nge -oke -ote -ray -tio -ver 0~miles
  0.2 ^_arsenal_* ^_film_* ^_lofi_* ^_sad_* ^_soothing_* ^_workout_* a_bull_* a_bunch a_bus_* a_diary a_film
  0.2 a_funny_* a_rainy_* a_tick_* a_ton about_me act#6 against_*_* alarm#3 alexa~you all_events all_night almonds
  0.2 and_walked_* and~benefits any~today are_my_* arms arsenal#2 arsenal_* arsenal_score arsenal~score asthma
  0.2 babies_* bagels ballads beat benefits brainstorm bull_* bumpers_* buns by_whom by~whom call_to_* can~lighter
  0.2 car#3 card_* causes_fog change_* clear#3 clear_the_* come_back computer_external_* computer~temperature
  0.2 congestion_* cooking cot_bumpers_* covered#3 covered_or_* covered~uncovered cut_the_* dates day_to_* decimal
  0.2 deliveroo#3 deliveroo_*_* deliveroo_some_* deliveroo~wings diet ditch#3 do#4 do_for_* do_volcanoes_*
  0.2 do~feelings drawing dryer eighties#3 eighties_*_* eighties_power_* eighties~ballads emojis ending event
  0.2 every_morning example_*_* external_* external_temperature failed family_calendar favourite_animal feel#3
  0.2 feelings feel~hits film#2 film_scores film~scores fire#3 floor forty_*_* founded_amazon friend from_*_* frozen
  0.2 gandhi girlfriend_* give~0 go_on_* good_evening good_hits got_left grey haha#3 haha_*_* haha_good_* haha~one
  0.2 half_six half_volume half~volume hall_*_* happens_* harriet_* harriet_tubman have_chocolate have_feelings
  0.2 headphones_* hello_ji hello~ji him hit#5 how's_weird_* how's~spelt how~flag i'm~you iceland index_*_*
  0.2 instrumentals invented_emojis ipl#3 ipl_*_* ipl_points_* ipl~table is_very_* is~0 is~possible i~cut i~more
  0.2 jarvis_good_* jarvis~evening ji just_*_* kitten ladder languages_*_* launderette leaks_* leave_a_* less_formal
  0.2 less~formal level lights_up like_me lock_status lock_the_* lock~status lofi#2 lofi_* lofi_beats lofi~beats
  0.2 married_*_* match_*_* max_*_* maybe_* much_for_* my~husband my~miles never#3 new_*_* new_event newspaper
  0.2 newspaper_* noisy_* nothing_thanks nothing~thanks of_chocolate of_oil_* of_snooker on_earth one_*_* opera_*_*
  0.2 or_uncovered our_babysitter overhead#3 overhead_*_* overhead_tank_* overhead~level partner picture_*_*
  0.2 play_fleetwood_* play_the_* play~mac podcast_* points_table pollen_*_* population~iceland possible post#3
  0.2 power_ballads pragmatic prime_* prog_* prog_rock project propranolol#3 propranolol_*_* propranolol_with_*
  0.2 propranolol~asthma put~down put~high put~me radio rather_* recipe#3 repeat reply_*_* reply_thumbs_*
  0.2 resume~film rice_and_* riddle~something round_it_* round~up rules~snooker sad#2 sad~songs saved_*_* show#6
  0.2 silence~speakers skip~recap snow_white so_clever some_wings soothing#2 soothing_* soothing_instrumentals
  0.2 soothing~instrumentals sorry#4 speakers star_sign status_*_* stop_* stop_that_* superhero swimming_*_* teach
  0.2 ten#5 text_message_* thank_* thanks~bunch thanks~ton the_0 the_benefits the_booking_* the_call the_cleaner_*
  0.2 the_hot_* the_pc the_recap the_speakers third_* to_a_* today's_wordle tom#3 ton try_* tub_* tube_*_* tubman
  0.2 tv#3 tv_volume_* tv~twelve uncovered unified_* unified_italy until_* up_a_* up_on_* very_funny very~funny
  0.2 vinyl volume_four volume_twelve volume~down walt_* walt_disney we_need_* weird_spelt welcome we~night
  0.2 what's_prog_* what's~count what's~wordle what_happens_* whatsapp_* whats~0 what~cats what~fog while_we're_*
  0.2 who's~babysitter who_unified_* who~amazon who~emojis who~italy wipe_all_* wipe~events with_asthma
  0.2 word_pragmatic wordle workout#2 workout_music workout~music worms_*_* worth_* you're_funny you're_so_*
  0.2 you're~clever you're~funny
  0.3 -age -ago -ang -arm -bit -c -cab -cco -che -cry -cts -dem -deo -der -dma -ecs -emi -ems -ena -ens -eon -eos
  0.3 -eru -eth -ets -ex -ffs -ffy -ger -gon -hol -hot -iac -iaf -ial -icy -id -ids -iel -ilk -ilm -ilo -inr -ips
  0.3 -iri -ise -isi -kei -kes -kid -lab -leg -lhi -lla -lsh -lub -man -mos -nai -nas -nne -noo -nre -nva -ock -ods
  0.3 -oi -ona -oo -ora -ots -ows -pac -pee -ra -rek -rem -rex -rfs -rig -rns -roo -sed -sft -sic -spn -tat -tic
  0.3 -tis -tro -tto -tus -ugs -uit -ule -umb -ums -use -vin -xts -yme -zle 0_by_* 0_take ^_afl_* ^_afrobeats_*
  0.3 ^_agenda_* ^_ah_* ^_angry_* ^_appointments_* ^_aqi_* ^_available_* ^_ayup_* ^_bedroom_* ^_biggest_* ^_bin_*
  0.3 ^_bitcoin_* ^_caltrain_* ^_chopin_* ^_clever_* ^_deep_* ^_dinner_* ^_double_* ^_egg_* ^_euromillions_*
  0.3 ^_facetime_* ^_finish_* ^_freezer_* ^_fridge_* ^_golden_* ^_goodnight_* ^_gospel_* ^_gotta_* ^_half_* ^_hang_*
  0.3 ^_hey_* ^_hiya_* ^_holy_* ^_howdy_* ^_indie_* ^_indoor_* ^_install_* ^_k_* ^_lily's_* ^_love_* ^_lovely_*
  0.3 ^_masters_* ^_maybe_* ^_meditation_* ^_miss_* ^_more_* ^_music_* ^_nice_* ^_nighty_* ^_nrl_* ^_of_* ^_oi_*
  0.3 ^_once_* ^_only_* ^_ooh_* ^_overnight_* ^_pancake_* ^_per_* ^_phone_* ^_print_* ^_rain_* ^_reboot_*
  0.3 ^_remember_* ^_reroute_* ^_shakespeare_* ^_sick_* ^_sixties_* ^_sleepy_* ^_slow_* ^_stop_* ^_sunrise_*
  0.3 ^_sydney_* ^_take_* ^_test_* ^_today's_* ^_todays_* ^_toodle_* ^_traffic_* ^_try_* ^_tube_* ^_unfriend_*
  0.3 ^_usd_* ^_vacuum_* ^_weekend_* ^_wnba_* a_bank_* a_better_* a_cassowary a_cat a_coral_* a_cow a_dimmer_*
  0.3 a_dishwasher_* a_few_* a_frozen_* a_great_* a_happy_* a_joke a_jumper a_message a_newborn a_normal_*
  0.3 a_pangolin a_return_* a_rocket_* a_screenshot a_sea_* a_smart_* a_song a_stock_* a_synonym a_timelapse
  0.3 a_timer_* a_tree a_whatsapp abc#3 abc_*_* abc_radio_* abc~national about_broccoli about_cats about_france
  0.3 about_it about_mine about_yourself accept add_hummus add_limes add_some add~list affect_* afl#2 afl_*
  0.3 afl_ladder afl~ladder afrobeats#2 afrobeats_* afrobeats_mix afrobeats~mix after_nine after_the_* after_this
  0.3 agenda#2 agenda_monday agenda~monday ago ah#2 ah#3 ah_* ah_*_* ah_i_* ah~see airplane_* airplane_mode
  0.3 alarm_clock alarm_status alexa#4 alexa_add_* alexa_downstairs_* alexa_flash_* alexa_hello alexa~briefing
  0.3 alexa~hello alexa~hummus all_india_* all_off alligator all~radio alright_mate alright~mate also#3 also_*_*
  0.3 also_add_* also~limes altogether am~married am~overdrawn an_electric_* an_equaliser an_igloo an_uber ancient#3
  0.3 ancient_*_* ancient_rome_* ancient~facts and_a_* and_after_* and_nobody_* and_portugal and_spain and_upstairs
  0.3 and_wales and~portugal and~second and~spain and~upstairs and~wales and~week angry#2 angry_music angry~music
  0.3 announce#3 announce_*_* announce_dinner's_* announce~ready answer_*_* anthems antibiotics_* any_celebrity_*
  0.3 any_good any_leaks_* any_missed_* any_more any_overdue_* any_pending_* anything#6 anything_more_*
  0.3 anything~recent anything~teams anyway any~about any~calls any~detected any~gossip any~tasks any~transactions
  0.3 appointments#2 appointments_* appointments_tomorrow appointments~tomorrow aqi#2 aqi_* aqi_delhi aqi~delhi
  0.3 are_dolphins_* are_due are_mushrooms_* are_on are_orcas_* are_you area are~alive are~mammals are~plants
  0.3 are~whales aristotle around_here as_a_* asia ask_for asked_you_* aspirin at#3 at#7 at_home at_night at_three
  0.3 at_what_* august auntie_*_* auntie_bisi australia australia_*_* author~dracula available#2 available_commands
  0.3 available~commands away_is_* ayup#2 ayup_* ayup_duck ayup~duck babies_have_* baby's_gone_* background
  0.3 back~seconds bags bananas bank_*_* banks_*_* barrier based_* based_on battery_percentage bazaar be#5 be_the_*
  0.3 beatbox#3 beatbox_*_* beatbox_for_* beatbox~me become_* bedroom#2 bedroom_temp bedroom~temp bedtime~story
  0.3 been_in bells bestsellers better_days bicycle biggest#2 biggest_*_* biggest_planet biggest~planet bin#2
  0.3 bin_*_* bin_that_* bin~memo biography#3 biography_winston_* biography~churchill biryani bisi bit_* bitcoin
  0.3 bitcoin#2 bitcoin_price bitcoin~price blinds_down blinds~down bluegrass blurry_* boat bohemian_*
  0.3 bohemian_rhapsody boil_* boil_*_* bonds bones booked_*_* boost#3 both#3 both_*_* both_of_* both~them bottle
  0.3 bought#3 bought_the_* bought~stamps box_*_* breed briefing brighter_*_* bring#6 broadcast#4 brothers
  0.3 brown_noise building_*_* built built_the_* bulbs_*_* bulbs_in_* bulbs_teal bunk burgers_* but#3 butter_*_*
  0.3 butter_on_* but~though buy_the_* by_text by_two c cab cable calibrate#3 calibrate_*_* calibrate_the_*
  0.3 calibrate~controller california's_* california's_governor call#5 call_0_* called_that call~office call~sam
  0.3 caltrain#2 caltrain_* caltrain_schedule caltrain~schedule came_back_* camera_*_* can't_i_* can_babies_*
  0.3 can_cows_* can_elephants_* can_we_* cancel#7 cancel~table canva can~cream can~cut can~gravy can~kitten
  0.3 can~petrol can~prawns car_battery_* car_in car_insurance card_number carer carry#5 carry_*_* carry~playing
  0.3 car~percentage cash_machine cassowary castor_* cat_called cats_*_* cats_dream causes_earthquakes
  0.3 causes_inflation causes_thunder celsius_*_* champions#3 champions_*_* champions_league_* champions~draw chance
  0.3 change#6 change#7 change_the_* change~passcode channel_0 channel_up channel~0 channel~up chapter charge_*
  0.3 charles#3 charles_*_* charles_dickens_* charles~novels check_alarm_* check_timer check~inbox check~timer
  0.3 cheeks cheers_for_* cheers_pal cheers~pal cheers~that chennai chess chess_*_* chest_pain chill#3 chill_the_*
  0.3 chinese_*_* chips chopin#2 chopin_nocturnes chopin~nocturnes choral_* chores_*_* christmas_list churchill
  0.3 cleaning_*_* clear#5 clear~afternoon clever clever#2 clever_* clever_clogs clever~clogs climate_*_* climb_*
  0.3 clocks_* clocks_*_* clogs close#3 close~sunroof cloud_*_* club cnn_* code_*_* cold_* coleslaw collar_straight
  0.3 combination come_on comes_* commands commute complain compound_* compound_interest computer_delete_*
  0.3 computer_resume_* computer_stock_* computer~lights computer~playback computer~report connect~vpn
  0.3 contact_lenses continue#3 continue_*_* continue_my_* continue~audiobook controller cool cooler_*_* cooler_on
  0.3 copy#5 coral_* coral_reef corner coughing coughing_*_* countdown count~japanese covered_*_* cows_* cream
  0.3 create#7 crisis crocodile#3 crocodile_*_* crocodile_versus_* crocodile~alligator cross#3 cross~bread cruise_*
  0.3 cruise_height cry cup_*_* currency_*_* cycle#4 cynical#3 cynical_*_* cynical_means_* cynical~what dad's#3
  0.3 dad's_shirt_* dad's~size daily_*_* damp date_please daughter daylight_* deadbolt deep#2 deep_* deep_house
  0.3 deep~house deezer_* deezer_flow define#3 define_*_* define_kilowatt_* define_resilience define_room_*
  0.3 define~hour define~temperature delete_list deleted delete~voicemail delhi dentist_appointment departures#3
  0.3 departures_*_* departures_from_* departures~gatwick descale_*_* describe~cassowary describe~lisa
  0.3 describe~pangolin details detected devices_* diagnostics dickens_* dickens_novels did_evri_* did_i didn't_*_*
  0.3 did~any did~come did~deliver did~down did~me die_* dimmer_switch dinner#2 dinner's_ready_* dinner~ideas
  0.3 directed_* directed_*_* directed_jaws directions#4 disconnect#3 disconnect_*_* disconnect_the_*
  0.3 disconnect~bluetooth dishes dispute#3 dispute_*_* dispute_that_* dispute~transaction distance divided_*_*
  0.3 divided_by_* do#5 do#7 do_bees_* do_cats_* do_rabbits_* do_sharks_* do_twins_* do_unicorns_* doctor_* does#7
  0.3 does_god_* doesn't_matter does~exist dogs dogs_have_* dogs_see_* dollar#3 dollars_*_* dollar~peso dolly#3
  0.3 dolly_parton_* dolly~age dolphins_mammals don't#7 don't_get_* double#2 double_j double_seventy_* double~eight
  0.3 double~j down_my_* downstairs_* downstairs_off do~one dr_* draft#7 draw#3 draw_the_* drawer_* draw~curtains
  0.3 dress_* drink_milk driver driver_*_* drop~kendrick drop~tupac drop~wisdom drum#3 drum~bass dryer_* duplicate_*
  0.3 dwarfs dynamite each_or_* each~altogether early_*_* earth earthquakes easter_*_* eats_sushi edit#3 edit_*_*
  0.3 edit_tomorrow's_* edit~event eels_* egg#2 egg~timer einstein_*_* election electric_* electric_*_*
  0.3 elephants_swim emma enable_location_* enable~services end_call end_workout ending_* ending_*_* end~call
  0.3 end~workout engineer_*_* english_* entanglement entropy entry espn eta#3 eta~downtown etsy#3 etsy_*_*
  0.3 etsy_order_* etsy~status euro_* euromillions#2 euromillions_results euromillions~results every_year evri_*
  0.3 evri_deliver ex exams exchange_*_* exhausting explain#7 explain_pythagoras'_* explain_quantum_*
  0.3 explain~entanglement explain~theorem facetime#2 facetime_* facetime_grandma facetime~grandma facts_on_*
  0.3 fairy_*_* fairy_lights_* falls false_* fan_noise fan~noise feet_* fell_* fetch_*_* few_* film final find#7
  0.3 find~that finish#2 finish_* fire#6 fire~pandora fire~steam firmware first#4 first_time five~five fix#7 fix_*
  0.3 fix_it flapjacks flash_briefing flip#3 flip_to_* flip~espn floors#3 floors_*_* floors_need_* floors~doing
  0.3 fluid_* fluid_level font_*_* foot for_christmas for_coleslaw for_gold for_her_* for_kids_* for_listening
  0.3 for_msft for_norway for_six_* for_stations for_viruses forget#3 forget_that_* forget~birthday freeway
  0.3 freeze_it freezer#2 freezer_temp freezer~temp freezing_fog french#3 french_* french_revolution_* french~causes
  0.3 fridays fridge#2 fridge_temperature fridge~temperature from_0 from_gatwick from_this_* from_us from_where
  0.3 from_your_* full_volume full~volume functions funnier garden_*_* garlic_* gary gases gatwick general generous
  0.3 genre gently get~delivered giant_*_* give#7 go#5 go_out go_through go_up go_with_* god_exist godfather
  0.3 golden#2 golden_oldies golden~oldies goldfish_recognise_* good_morning_* goodnight#2 goodnight_*
  0.3 goodnight_olly goodnight~olly gospel#2 gospel_olly gospel~olly got_in got_so_* got_the_* gotta#2 gotta_*
  0.3 gotta_run gotta~run got~time grandfather_* grandma's_carer great_lakes green_tea greenhouse_* grill_*_*
  0.3 grocery#3 grocery~bananas grow_* grow_up guess#4 guide haiku_*_* haiku_about_* half#2 hall_light halloween
  0.3 hallway_* hamlet_* hand_* hang#2 hang#4 hang_* happen happy_diwali happy~diwali happy~year hard_* hard_*_*
  0.3 hard_to_* has~in has~yet have~paid hear_the_* heard_* heat_*_* heater_off heating_off heating~off heavier
  0.3 hello_jarvis hello~jarvis help~please henry_* her_birthday her_first_* her_sister hey hey#2 hey_* hey_there
  0.3 hey~there high_tide highlighted_* him_* him_*_* hits#3 hits_*_* hits_from_* hits~0 hitting_* hiya#2 hiya_*
  0.3 hiya_olly hiya~olly holy#2 holy_* holy_moly holy~moly homework_* hop horoscope_*_* hour_*_* house_diagnostics
  0.3 how's_it_* how's_the_* how's~commute how's~freeway how's~looking how's~nikkei how's~traffic howdy#2 howdy_*
  0.3 howdy_partner howdy~partner how~bus how~dry how~jump how~match how~name how~properly how~put how~rainfall
  0.3 how~rice how~rise how~spin how~tea how~up how~use how~wall how~weigh huh_funny huh_neat huh~funny huh~neat
  0.3 hurricane i'd_rather_* i'm_a_* i'm_fine i'm_in_* i'm_showing_* i'm_so_* i'm~handed i'm~in i'm~now i'm~thirty
  0.3 i'm~tired i've~in i've~shopping i've~what i_ask_* i_bring_* i_married i_overdrawn i_park_* i_read i_smoke
  0.3 i_tuck_* ibuprofen_* id if~cost if~one igloo illumination in_berlin in_here in_his_* in_japanese in_new_*
  0.3 in_phoenix in_roman_* in_six_* in_that_* increase~illumination india_radio indie#2 indie_* indie_rock
  0.3 indie~rock indoor#2 indoor_temperature indoor~temperature ingredients#3 ingredients~coleslaw inr install#2
  0.3 install_* install_duolingo install~duolingo interested into_*_* invented_it inventor#3 inventor_*_*
  0.3 inventor_of_* inventor~dynamite inverter_* iron#3 iron_my_* iron~shirt irrigation is_bhangra is_black_*
  0.3 is_dr_* is_how_* is_stormzy is_too_* isla isn't_*_* is~fever is~grass is~high is~holding is~morning is~nine
  0.3 is~saturday is~train is~turn is~weekend is~winter it#7 it'll_* it'll_rain it's~it it_*_* it_back_* it_first
  0.3 it_in it_on_* it_shorter it_the_* it_to_* it_warmer it~matter i~did i~door i~eye i~fish i~home i~jeans i~life
  0.3 i~minutes i~so i~train i~twelve i~was i~wedding i~you jarvis_house_* jarvis_order_* jarvis~diagnostics
  0.3 jarvis~lunch just_texted k#2 karaoke_*_* kettle kettle_boiled keurig key_is kick_* kid kids'_* kids_get kilo
  0.3 kilos_*_* kilos_in_* kilowatt_* kilowatt_hour kindle_* kitchen_* knock#5 know_my_* k~pop la_la landline
  0.3 last_christmas last_night late_*_* late_for_* late_is_* latest#4 launch_excel launch~excel leaderboard
  0.3 league_draw leaks_detected leaving_*_* leg lemonade lemons lenses less_spicy lesson_*_* let's#4 let's#7
  0.3 let's~questions letters_in_* liam's_girlfriend lidl#3 lidl_*_* lidl_list_* lidl~passata lift lift#3 lift_*_*
  0.3 lift_the_* lift~barrier lifx#3 lifx_*_* lifx_bulbs_* lifx~teal lighting_* like_it lily's#2 lily's_birthday
  0.3 lily's~birthday limes lines_*_* lisa lisbon_*_* list_bananas list_five_* list_passata lithium_* litter
  0.3 lives_*_* local_*_* local_time local~time location_services lock_my_* lock~computer lock~up lock~ute log#4
  0.3 log#5 longest_river lord's_* lot_*_* love#2 lovely#2 lovely_ta lovely~ta love~you lunch_with m6_* macadamias
  0.3 machu_* machu_picchu madagascar magnets making_ice mammals manages_* manages_chelsea masters#2 masters_*
  0.3 masters_leaderboard masters~leaderboard max_volume max~volume maybe#2 maybe_later maybe~later mccartney
  0.3 mcdonald's me_five_* me_gently me_my_* me_of_* me_sam me_three_* me_tomorrow_* mean_by_* meaning#5 meant_*_*
  0.3 medical_*_* medical_shop_* meditation#2 meditation_sounds meditation~sounds meeting_you metaphor middle_name
  0.3 milk mind mind#3 mine minus_five miss#2 miss_any missed_* missed_calls mississippi_* miss~me modem moly mona_*
  0.3 mona_lisa money_*_* mongolia months_in_* moon_*_* more#2 more_bass more_recent more_time more~bass
  0.3 morning_sunshine morning~sunshine morocco mould mouldy_* move~monday msft much_is_* muchly mushrooms_plants
  0.3 music#2 music#3 music_everywhere music_to_* music~everywhere music~studying my_baby my_car's_* my_chair
  0.3 my_commute my_computer my_contacts my_cousins my_credit_* my_date_* my_day my_dentist_* my_ex my_first_*
  0.3 my_fortune my_life my_mobile my_name my_passcode my_payday my_post my_profile my_recordings my_ringtone
  0.3 my_story my_swim my_texts myself_to_* mystery_* my~boy my~in my~pod my~swelling my~well nah_mate nah~mate
  0.3 name#5 name_this_* name~cousins name~tune nappies_*_* natalie's_* natalie's_extension navigate nearest_cash_*
  0.3 nearest_star nearest~machine neat need_doing needs_a_* next_episode next_meeting next_message next_slide
  0.3 next_to_* next_track next~episode next~meeting next~message next~slide next~track nhs_* nice#2 nice#3
  0.3 nice_meeting_* nice~you nights nighty#2 nighty_* nighty_night nighty~night nikkei nineteen_*_* nineties_*_*
  0.3 nineties_hip_* no_more_* no_worries nocturnes northern_* not_interested note_to_* not~bright not~interested
  0.3 novels now_i'm_* no~worries nrl#2 nrl_* nrl_results nrl~results numb number number_*_* number_for nursery_*
  0.3 nut occupied of#2 of_chess of_course of_dracula of_dynamite of_ethanol of_four of_generous of_london
  0.3 of_mongolia of_our_* of_south_* off_bread off_notifications office_* offside_* offside_rule of~course
  0.3 oh_crumbs oh_dear oh_forget_* oh_man oh_nice oh_well oh~crumbs oh~dear oh~man oh~nice oh~see oh~well oi oi#2
  0.3 oi_* oi~oi olly#5 olly~i on_her_* on_level_* on_or_* on_our_* on_playing on_repeat on_screen on_sundays
  0.3 on_teams on_that on_tuesdays once#2 one's_heavier one_is one_twenty online online_* only#2 only~joking oo
  0.3 ooh#2 ooh#3 ooh_* ooh_*_* ooh_la_* open_canva open_minecraft open~app open~canva open~downloads open~minecraft
  0.3 opera opposite_of_* optician or_a_* or_altogether or_coffee or_off or_savoury orcas_* orcas_whales order_lunch
  0.3 order_status order_takeout_* order~chinese origin#3 origin~chess our_car our_landlord our_postcode outline#7
  0.3 overdrawn overdue_* overdue_tasks overnight#2 overnight_forecast overnight~forecast own_*_* ozone_*_* p_*
  0.3 packing_list pain painted_* pair~earbuds pancake#2 pancake_recipe pancake~recipe panchang pandas_* pandora
  0.3 pangolin parliament parton_* parton_age party_lights party~lights pass#6 passcode passport_* patio#3 patio~on
  0.3 paul_mccartney pause_the_* pause~countdown pause~roku pay#5 paypal#3 paypal_*_* paypal_the_* paypal~seller
  0.3 pearls pending_transactions per#2 percent_of_* peru per~person phone#2 phone#3 phone_auntie_* phone~bisi photo
  0.3 piaf piano_*_* picchu place_*_* plans plant_*_* play#4 play_my_* play_édith_* played_* play~piaf
  0.3 play~recordings play~version please_define_* please~resilience plus_0_* pomodoro#3 pomodoro_*_* pomodoro_0_*
  0.3 pomodoro~minutes pool#3 pool_*_* pool~off pop_* population pop~garage pork_* porridge position potato_*
  0.3 pound#3 pound_to_* pound~euro poured_* power#5 powerwall_* practise_*_* practise_my_* prawns press#3 press_*_*
  0.3 press_pause press_the_* press~pause press~switchbot pretend#6 previous_song previous~song print#2 printer_*
  0.3 product_* product_*_* profile profile_* prove_* pudding pump#3 pump_it_* pump_off purple_rain purpose put~it
  0.3 puzzle pyjamas pyramids pythagoras'_* pythagoras'_theorem quantum_* quantum_entanglement quote quote#3
  0.3 quote_for_* quotes quote~msft r_*_* ra radio_*_* radio_national rail_* rain#2 rain_sounds rain~sounds
  0.3 rajdhani_*_* rajdhani_running_* rang rap#3 rap~broccoli rates_* read#3 read#4 read_by read~fortune read~note
  0.3 read~texts real_* reboot#2 reboot_* reboot_yourself reboot~modem reboot~yourself recall#3 recall~email
  0.3 recite~rhyme reckon#3 reckon_it'll_* reckon~rain recline#3 recline_*_* recline_my_* recline~chair recommend#6
  0.3 recording_*_* recycling_* reef refund release_* reliance#3 reliance_*_* reliance_share_* reliance~rate
  0.3 remember#2 remembered_* reminded_* reminder reminders_*_* remote remove#7 remove_the_* repeat#3 repeat_*
  0.3 repeat~ingredients replied reply#3 reply~up reroute#2 reroute_* reschedule#4 reset#4 reset_the_*
  0.3 reset~password resilience respond#3 respond_*_* respond_with_* respond~ok restart~router restart~track
  0.3 resume_my_* resume_playback resume~podcast revolution_* revolution_causes rex rhapsody rhyme rhymes_for_*
  0.3 rhythm ride ride_*_* ridiculous right#3 ringtone rivers road#3 road_*_* road_trip_* road~anthems roast#3
  0.3 roast_me_* roast~gently robot rock#3 rock_the_* rocket_* rock~snoo roku roll#4 rome_facts room_temperature
  0.3 roomba_* rosa_* round_here run run#7 running_late rupee_* sad_songs safe_combination salsa_* same_old
  0.3 same~norway same~old sang_*_* sang_yesterday saturday_weather savoury say~again scan~stations scan~viruses
  0.3 scared_of_* schedule_tonight schedule~tonight score_*_* scotland scrap#4 scratch~salmon screws_*_* season_in_*
  0.3 see_ya seeing_the_* seen_better_* see~ya seller senate send_the_* send~back sense services set#7 setting
  0.3 set~degrees seventy_eight shakespeare#2 shakespeare_quotes shakespeare~quotes share_*_* share_rate sharks_*
  0.3 sharks_sleep she's_*_* sheets shouldn't should~go shrek shuffle#3 shuffle_*_* shuffle_off shut_the_* sick#2
  0.3 sick_dude sick~dude sign sign#5 signature_*_* silent_*_* silk_* silk_*_* silver_*_* sing#4 singer_* sirens_*
  0.3 siri sixties#2 sixties_* sixties_hits sixties~hits size_is_* skip_it skip~it skylight sleep_tight sleep_well
  0.3 sleepy#2 sleepy_music sleepy~music sleep~tight sleep~well slippers_* slow#2 slow_* slug_* slug_pellets smell
  0.3 smells_*_* snoo so_cool so_sad socket solar_* solstice some_dolly_* some_tupac some_wisdom something_less_*
  0.3 something~spicy some~parton sound_* south_korea space#3 space~off spain_*_* spam_* spanish_* speak#7
  0.3 speak_in_* spell_cat spelled spell~cat spring standings star_* stars start#3 start_deezer_* start_making_*
  0.3 started_google start~flow start~ice start~keurig start~toaster states stations stayed_* steak stick#4 stick#7
  0.3 sticky still_going stock_report stop#2 stop#4 stop#6 stop_vacuuming stopcock stop~irrigation stop~stopwatch
  0.3 stop~vacuuming store_* storm_* stream stripes_*_* submit#3 submit_*_* submit_my_* submit~expenses sum#6
  0.3 summarise#3 summarise#5 summarise_*_* summarise_treasure_* summarise~island sunday_morning sundays sunrise#2
  0.3 sunrise_tomorrow sunroof sure swallowed_* swan_* sweet sweet#3 sweet_*_* sweet_or_* sweet~savoury swimming_*
  0.3 switchbot swollen_* sydney#2 sydney_forecast sydney~forecast symbol#3 symbol~gold synonym ta_muchly ta_ra
  0.3 tag_* take#2 take#7 takeout_* takeout_chinese take~screenshot take~timelapse taste_* taste_*_* tate
  0.3 taught_aristotle taylor_* taylor_swift ta~muchly ta~ra tea#3 tea_or_* teal tea~coffee tell_you tell~date
  0.3 tell~joke temperature#3 temperature~phoenix temple tendulkar tennis_* tesla_stock tesla~stock test#2 test_test
  0.3 text#6 texts than_a_* thank#7 thank_you thanks#4 thanks_yaar thanks~listening thanks~yaar that's~cool
  0.3 that_again that_back_* that_bright that_last_* that_light_* that_memo that_one_* that_order that_photo
  0.3 that_transaction that_voicemail that_work thawed_* the_answer_* the_artist the_barrier the_basement the_big_*
  0.3 the_bluetooth the_box_* the_car the_carpet the_clocks_* the_controller the_countdown the_deadbolt
  0.3 the_dentist_* the_dishes the_duplicate_* the_election the_english_* the_euro_* the_evening the_fan_*
  0.3 the_freeway the_greenhouse the_grocery_* the_hallway_* the_hottest the_illumination the_irrigation the_keurig
  0.3 the_kids'_* the_laundry the_library the_m6_* the_microwave_* the_modem the_mona_* the_morning the_mower_*
  0.3 the_newspaper_* the_next_* the_night_* the_nikkei the_office the_offside_* the_pill_* the_place_* the_pool_*
  0.3 the_power_* the_powerwall_* the_real_* the_river the_roku the_roomba_* the_salmon the_second_* the_seller
  0.3 the_senate the_shopping_* the_six_* the_skylight the_snoo the_stamps the_sunroof the_switchbot the_tate
  0.3 the_telephone the_title the_top_* the_track the_usual_* the_ute the_vpn the_way_* the_wind_* the_workshop
  0.3 the_zip their_feet theorem there_in_* thermostat thermostat_*_* these_files they_*_* the~fire the~fridge
  0.3 the~them the~time things#3 things_on_* things~try this_is_* this_morning's_* this_podcast this_slide
  0.3 this_space this_tune this~bestsellers those_sirens_* thumbs_up thunder_* tide tidy#3 tidy_my_* tidy~room
  0.3 time's_kick_* time_is time_it_* timelapse timers times#4 times_twelve timetable_*_* time~dubai timing_now
  0.3 to_downtown to_espn to_euro to_fifty to_millilitres to_pdf to_peso to_rain to_read_* to_seventy to_the_*
  0.3 to_turn to_watch_* toaster today's#2 today's_panchang today's_schedule today's~panchang today's~schedule
  0.3 todays#2 todays_* todays_day todays~day toilet_* told_him tom_cruise_* tomorrow's_event tom~height tongue_*
  0.3 tongue_*_* toodle#2 toodle_* toodle_oo toodle~oo tool_*_* top#6 toronto#3 toronto_saturday_* toronto~weather
  0.3 tortillas_*_* towels tower_*_* tracker track~swim traffic#2 train_ticket training transaction treasure_island
  0.3 treat_* trip_anthems trip_hop trumpet_* try#2 try~again tube#2 tube_status tube~status tuesdays tupac turn#5
  0.3 turn_shuffle_* turn_to_* turn~notifications turn~telly twelve_*_* twelve_times_* twist two_hundred typically_*
  0.3 tyres_* uber#3 uber_*_* uber_eats_* uber~sushi ubiquitous#3 ubiquitous_*_* ubiquitous_means_* ubiquitous~what
  0.3 uh_huh uh_oh uh~huh uh~oh unblock#3 unblock_*_* unblock_my_* unblock~brother understand_*_* unfriend#2
  0.3 unfriend_* unfriend_gary unfriend~gary unicorns_* unicorns_exist unleash#3 unleash_*_* unleash_the_*
  0.3 unleash~roomba unlock~phone unlucky unmute#3 unmute_*_* unmute_the_* unmute~soundbar up_before_* up_pandora
  0.3 up_steam update#7 usd#2 usd_* usd_inr usd~inr use#6 use_in_* ute uv_* vacuum#2 vacuum_cleaner venus verb_*_*
  0.3 verdict versus_alligator vice_* video viruses voices_shrek volcanoes_* walk_the_* walking_*_* wants_*_* wars_*
  0.3 wars_in was_exhausting was_rude washer#3 washer_* washer_*_* washer_fluid_* washer~level watch#3 watch_this_*
  0.3 watch~space water_* water_cycle water_tank way_home we're_leaving we've~it we_have_* we_keep we_went wear_*
  0.3 webcam week's_bestsellers weekend#2 weekend_plans weekend~plans weigh well#3 welsh wemo went_* we~two whales
  0.3 what's_after_* what's_brown_* what's_freezing_* what's_natalie's_* what's_trip_* what's_white_* what's~colour
  0.3 what's~combination what's~equaliser what's~extension what's~fog what's~from what's~front what's~here
  0.3 what's~hop what's~list what's~lunch what's~month what's~of what's~order what's~pool what's~pressure
  0.3 what's~solstice what's~song what's~thirty what's~tomorrow what's~tonight what's~word what's~worth whats#3
  0.3 whats_*_* what~ask what~bhangra what~can't what~card what~earthquakes what~einstein what~ethereum what~eyes
  0.3 what~france what~gas what~heatwave what~hour what~inside what~living what~mine what~now what~paint
  0.3 what~rainbow what~street what~today what~weekend what~with when#6 when's_*_* when's_high_* when's~payday
  0.3 when's~tide when_he_* when~born when~house when~season where#6 where's#4 where's_my_* where's_that_*
  0.3 where's~then where_i_* where~to which~batteries which~from which~heavier which~it white_noise who#6
  0.3 who's_california's_* who's_grandma's_* who's_liam's_* who's~artist who's~boss who's~carer who's~girlfriend
  0.3 who's~governor who's~landlord who's~this who_directed_* who_manages_* who_started_* who_told_* who_voices_*
  0.3 whose~was who~adele who~aristotle who~chelsea who~cup who~from who~google who~jaws who~khan who~king
  0.3 who~minister who~rang who~shrek who~stormzy who~story who~teacher who~telephone who~toaster who~yesterday
  0.3 why's#3 why's_*_* why's_that_* why's~then why~change why~unlucky wifi_network wifi_off wifi~off wildfires
  0.3 will_be_* will~instead windows_*_* windowsill wings winning_*_* winning_the_* winston_* winston_churchill
  0.3 wisdom wish#7 with_it with_ok within_*_* wnba#2 wnba_* wnba_standings wnba~standings word_game work_in_*
  0.3 working_*_* workout_* workshop worries would_like write~it writing_* wrote_it yaar yeah#7 years_ago yes_*_*
  0.3 yesterday_*_* yesterday_was_* yesterday~exhausting you're#3 you're_welcome you're~welcome you_alive
  0.3 you_define_* you_my_* you_play_* you_recommend_* you_say you_sure your_* your_functions you~day zero zip#3
  0.3 zip_these_* zip~files édith_* édith_piaf
  0.4 -ala -aly -ard -ary -aya -ays -b -bad -bow -bra -cam -cob -cow -cup -daq -dha -die -dle -doc -don -due -dug
  0.4 -ean -eii -eit -ele -ese -ess -eze -gar -ght -hon -hoo -hum -ine -ink -ire -ivy -j -job -kin -kip -ksy -ktu
  0.4 -kup -lbc -ley -lue -med -mit -ml -mmy -mol -mpt -nap -nca -ncé -nix -noa -nse -nta -nyl -oda -oom -ork -osy
  0.4 -oto -pod -pot -que -rat -rbs -rea -ren -ret -rmi -rts -run -rus -sey -sks -ted -ter -tra -tte -ugh -umn -une
  0.4 -ved -war -xen -yes -ypt 0#2 0#3 0#5 0_at_* 0_fm 0_in_* 0_minus_* 0_minutes 0~fm ^_0_* ^_all_* ^_another_*
  0.4 ^_appreciate_* ^_bless_* ^_bloody_* ^_bye_* ^_can't_* ^_chill_* ^_christmas_* ^_copper_* ^_country_*
  0.4 ^_different_* ^_dogecoin_* ^_doors_* ^_dow_* ^_eloquent_* ^_er_* ^_exchange_* ^_excuse_* ^_ey_* ^_fair_*
  0.4 ^_fountain_* ^_glasgow_* ^_goodness_* ^_google_* ^_got_* ^_greetings_* ^_happy_* ^_hard_* ^_headlights_*
  0.4 ^_hello ^_henry_* ^_hit_* ^_hum_* ^_ignore_* ^_infosys_* ^_just_* ^_launch_* ^_local_* ^_lock_* ^_mic_*
  0.4 ^_minimise_* ^_never_* ^_no_* ^_nuh_* ^_okey_* ^_padlock_* ^_pardon_* ^_photosynthesis_* ^_please ^_quit_*
  0.4 ^_retweet_* ^_scroll_* ^_second_* ^_silly_* ^_slack_* ^_sounds_* ^_spell_* ^_step_* ^_surprise_*
  0.4 ^_temperature_* ^_tenacious_* ^_thanks ^_thermostat_* ^_thirteen_* ^_thumbs_* ^_uncheck_* ^_unlock_*
  0.4 ^_vividh_* ^_watch_* ^_white_* ^_wrexham_* a_bear_* a_beginner a_box_* a_cab a_chance a_chapter a_cowboy
  0.4 a_cube a_cup a_daisy a_genius a_giraffe a_guitar a_kangaroo a_longer_* a_lot a_m a_mince_* a_natter a_parmi
  0.4 a_philanthropist a_polar_* a_pound a_resignation_* a_second a_sonnet a_soundbar a_sudden a_thunderstorm
  0.4 a_tongue_* a_train a_vegetarian a_video a_virus_* a_yard a_year about_* accounts actually_do actually_rose
  0.4 add~verse africa after_lunch age ah_right ah~right airport_*_* alexa_call_* alexa_retweet_* alexa~do
  0.4 alexa~grandad alexa~that all#2 all_day all~right alone alphabetise_my_* alphabetise~list alright#3
  0.4 alright_our_* alright~kid amazing ambient_* an_atom an_elephant_* an_equinox an_interview an_isthmus and#6
  0.4 and_bass and_before_* and_demand and_i'm_* and_mine and_shine and_six and_upwards android and~mine
  0.4 and~smallest animals_* animals_hibernate announcement another#2 another_one another_way another~one
  0.4 answer_is_* answered antarctica any_breaking_* anything_besides_* anything~on anything~that any~nearby
  0.4 any~tonight apologise#7 appointment_chiropractor appreciate#2 appreciate_* appreciate_it appreciate~it
  0.4 architecture are_mermaids_* are_storms_* are_they_* are_whales_* are~fish are~friends are~real are~related
  0.4 are~robot are~ticklish are~tomorrow around_* arrive ask~question aspirin_* at_eight at_ten atom autocorrect
  0.4 autumn a~brighter a~longer a~one a~version b baby_in back#3 back_*_* back_a_* backup_* back~chapter bake_*
  0.4 bake_*_* band banksy batteries batteries_*_* be#7 be_on beat_* bedtime_story beep beer bees_sleep before_*_*
  0.4 before_the_* beginner being_* besides_that beyonce beyoncé bharati bigfoot_* bigfoot_real bill bin_day bin~day
  0.4 birthday_dad bit_brighter blah#3 blah_*_* blah_blah_* blast#3 blast_*_* bless#2 bless~you blinding_*
  0.4 block_that_* block_this_* block~number block~sender bloody#2 bloody_* bloody_hell bloody~hell board_*_*
  0.4 boil_the_* boil~jug bones_* booked_* booking_* book~airport boost_my_* boost~confidence border_germany
  0.4 bought_* bowl_*_* bpay#3 bpay_*_* bpay_the_* bpay~rates bread breaking_* breathed_*_* breathed_in_* brighter#3
  0.4 brighter_than_* brighter~that brilliant bring_up_* bring~excel britain_*_* bucket_* buddha buddy budget_*
  0.4 build_* bump_the_* bung#4 bunny_*_* burnt_*_* buttercups buy_* by_*_* by_eight bye#2 bye_* bye_bye calendar
  0.4 california_* call call#4 call_dad's_* call_grandad call_the_* call~mobile calories_*_* can't#2 can_chickens_*
  0.4 can_penguins_* cancel#3 cancel#6 cancel_that_* cancel~order can~allergy can~antibiotics can~avocado can~baby
  0.4 can~before can~buttercups can~cheese can~drops can~garlic can~half can~honey can~indoors can~marshmallows
  0.4 can~myself can~oil can~onions can~overnight can~pancakes can~people can~potatoes can~raisins can~shut can~tank
  0.4 can~tricks capital_*_* capital_of_* captions card_*_* carpet carry#3 casablanca casting celebrity_*
  0.4 celebrity_gossip change#3 change_it change_my_* change~password change~station change~wallpaper channel
  0.4 channel_* check#7 check_hotmail check~hotmail chicken_biryani chickens_* chickens_fly chill#2 chill_vibes
  0.4 chill~vibes china chip_*_* chip_pan's_* chiropractor chris_*_* christmas#2 christmas~carols chrome churchgate
  0.4 cleaning_* cleaning_the_* clear~list closer_* closest_*_* clue cnn_reporting coat cob code_is_* coffee_*_*
  0.4 coldplay_* coldplay_touring collar_* colleague collect collect_* collect_stamps come_out_* comes_*_* coming_up
  0.4 compose#7 compost_*_* computer_red_* confidence confucius congratulate#4 contagious container control cook_*
  0.4 copper#2 copper_price copper~price costco_open cosy count#3 countdown_to_* countries_*_* countries_border_*
  0.4 country#2 country~music course cowboy cows_swim cream_*_* created_bitcoin cricket_*_* crypto_* cubed cup
  0.4 current_time cut#3 dad's_mobile dad_text daisy dallas darken#3 darken_*_* darken_the_* darken~house date
  0.4 dates_* daughter's_*_* day_outlook decorations define#5 defined defrost#4 degrees_up delete#5
  0.4 delete_yesterday's_* delete~downloads delete~photo demand dentist_in describe#4 describe~atom describe~cube
  0.4 describe~me describe~screenshot dew_point dial#4 dice dick dictate#3 dictate_*_* dictate_a_* dictate~note
  0.4 dictionary_melancholy dictionary~melancholy did_dad_* did~in did~print did~reply did~text difference
  0.4 different#2 different_genre different~genre dimmer_* dinner's_* disable~wemo discover_* discovered
  0.4 dishwasher_tablets ditch_*_* ditch_the_* ditch~lamps do_fish_* do_pensions_* do_something do_stars_*
  0.4 do_teenagers_* do_they_* do_tornadoes_* doc dock does~there dog_food dogecoin#2 dogecoin_* dogecoin_value
  0.4 dogecoin~value dogs_*_* dokey don't_*_* don't_answer_* don't_like_* don't~it doors#2 doors_locked doors~locked
  0.4 double_*_* double_it double_speed double~speed dow#2 download_this_* download~album download~app downtown
  0.4 dow~jones do~is do~purr do~thirsty dracula drank_*_* drinks drum_*_* drum_and_* dry_cleaning dug dumplings
  0.4 dyson_* earbuds ears_*_* earthling ed_sheeran egg_timer egypt eldest_*_* electrician elephants_* eleven_cubed
  0.4 eloquent#2 eloquent_* eloquent_meaning eloquent~meaning ended_* engage#3 engage_*_* engage_the_*
  0.4 engage~deadbolt enough#4 er#2 er_* er_well erase#4 er~well eta_to_* euclid euromillions_* even#3 evening_*
  0.4 ever_*_* every_day everybody_* everywhere examples exchange#2 exchange~rate excuse#2 excuse_* excuse_me
  0.4 excuse~me expenses explain_compound_* explained explain~graph explain~interest explain~joke ey#2 ey_* ey_up
  0.4 eye ey~up face fact facts#3 fahrenheit fair fair#2 fair_* fair_enough fair~enough fan#3 fan_speed_* fancy#3
  0.4 fancy_*_* fancy~natter fan~three farm fastest_* feed#3 feel_good_* feel_suicidal fetch#4 fifth_*_* fifth_of_*
  0.4 finally_finished find~number finished_*_* fire fireplace first_trimester fish_get_* fish_sleep five_stars
  0.4 fix_the_* flag_that_* flag~email fleetwood_* fleetwood_mac flick#3 flour focus_* foil fold_* folk_* folk_music
  0.4 for_breakfast for_cooking for_studying for_ten_* forget#6 forget_that fortune fountain#2 fountain_off
  0.4 fountain~off free_gum friend_is_* from_the_* frost_* full#4 fund funk gaana gaslighting generator genius
  0.4 german get_its_* get_that_* get_thirsty get_up get~on geyser give~clue glasgow#2 glasgow_rain glasgow~rain
  0.4 glow go#4 go#6 go_back_* god_* gold golden_*_* good#4 good_* good_grief good_stuff goodness#2 goodness_*
  0.4 goodness_me goodness~me good~grief good~morning good~stuff google#2 gospel_* gossip got#2 got#3 gran grand_*
  0.4 grandad's#7 grandma grapefruit_*_* grapes greetings#2 greetings_* greetings_earthling greetings~earthling
  0.4 grey_and_* grief grocery_list_* guess gym_*_* hail_* hail_expected half_brightness half~brightness ham_*
  0.4 hamsters_eat_* hamsters_have_* handwriting happened_*_* happy#2 happy~dad hard#2 hard_pass hard~pass has_a_*
  0.4 has~shipped hate_*_* hate_mushrooms have_avocado have_honey have_some_* have_they_* have~closed he's_not_*
  0.4 he's~breathing headlights#2 headlights_off headlights~off heart_on heavens hedge_* hell hello#1 hello~hello
  0.4 help_menu help~menu henry#2 henry_ford henry~ford herbs hey_buddy hey_olly hey_stranger hey~buddy hey~hey
  0.4 hey~olly hey~stranger hey~you hi#3 hi_*_* hi_there_* hiccups high#4 high_* high_is_* hill him_yes his_wife
  0.4 history_of_* hit#2 hit_play hit~play hi~friend hobby hold#5 holiday_* home_* home_first honeymoon hotel_*_*
  0.4 hotmail hottest hour_is_* how's#6 how's~going how's~humidor how's~turnpike how_are_* how_many how~chicken
  0.4 how~day how~do how~drink how~end how~happen how~indonesia how~lava how~marathon how~mile how~money how~need
  0.4 how~pound how~titanic how~write how~yard hum hum#2 hum_* hum_something human_* humidor hummus humour
  0.4 hum~something hunt hurt_* hurts_*_* hyderabad i'll#6 i'm_good i'm_learning_* i'm_left_* i'm~japanese i'm~out
  0.4 i've~about i_add i_can't_* i_collect_* i_cook_* i_double_* i_drew i_end_* i_freeze_* i_get i_liked i_on
  0.4 i_passed i_pop_* i_reckon i_right i_said_* i_saved i_take_* i_tell i_went_* ibuprofen_*_* iceberg_*
  0.4 identify_this_* identify~object ignite#3 ignite_*_* ignite_the_* ignite~fireplace ignore#2 ignore_* ignore_me
  0.4 ignore~me ill image in_dubai in_england in_german in_half in_japan in_ml in_ninety_* in_pounds in_some_*
  0.4 in_ten_* in_tennis in_tokyo indonesia indoor_* inflation_*_* infosys#2 infosys_* infosys_stock infosys~stock
  0.4 ingredients_for_* input inside_*_* inside_the_* install install#3 install_*_* install_the_* install~update
  0.4 insurance_* intercom#3 intercom_*_* intercom_the_* intercom~garage into_my_* intro introduced invented
  0.4 invented_the_* invented_volleyball in~celsius in~sentence is_adele is_an_* is_banksy is_beyonce is_beyoncé
  0.4 is_bigfoot_* is_coldplay_* is_costco_* is_hail_* is_he_* is_hubris is_malala is_patagonia is_ridiculous
  0.4 is_santa_* is_she_* is_ska is_timbuktu is_twelve is_yawning_* island isthmus is~anything is~closed is~coming
  0.4 is~contagious is~done is~expected is~go is~jammed is~moving is~online is~outside is~playing is~room is~seven
  0.4 is~touring is~us is~yet it's~to it_over it_print italy item itinerary_*_* itinerary_for_* its_* its_*_*
  0.4 its_name its_population itself ivy i~dark i~holiday i~job i~morning i~mushrooms i~once i~over i~point i~sleep
  0.4 i~stamps i~suicidal i~things i~time i~week j jack jammed jarvis#4 jaws job joke_about_* just#2 just_rang k_*
  0.4 k_pop kangaroo kangaroo#3 kangaroo_*_* kangaroo_pouch_* kangaroo~why kendrick khan kick_off kicked_*_* kilo_*
  0.4 kit know_i_* knowledge_*_* korea label languages last_text last_year lately launch#2 launch_* launch_chrome
  0.4 launch~chrome lava lava#3 lava_*_* lava_lamp_* lava~on lbc lead_*_* learn#3 learn_my_* learning_japanese
  0.4 learn~voice left_on lemon let's#5 let's#6 letters_*_* level_* library life~buddha light_bulb lighting lights_*
  0.4 listen#3 listen_to listen~lbc liverpool lives_in_* loaf local#2 locally locate~airtag lock#2 lock#3 lock_it
  0.4 lock~it london_*_* longer_version look_again look~again looping lost_* loved_* luck make_me_* make~blue
  0.4 make~funnier make~laugh make~shorter making_*_* marathon mark#4 mark~done marmite_* marmite_on married mars_*
  0.4 marshmallows me_luck me_think me_with me_your_* mean_*_* meaning_* means_reluctant medieval_* meet_*
  0.4 melancholy mellow meme menulog#3 menulog_*_* menulog_a_* menulog~parmi mermaids_* mermaids_real messi
  0.4 metallica mic#2 mic_* mic_check mic~check middle_* mince_pie mind_the_* mind~step minimise#2 minimise_*
  0.4 minimise_everything minimise~everything minus_* minus_0 mist#3 mist_the_* mist~greenhouse ml moby_* moby_dick
  0.4 money monsoon more_about_* more_country morning's_* morning_* mot_due music_*_* my_audiobook my_best_*
  0.4 my_birthday my_collar_* my_confidence my_earbuds my_errands my_expenses my_french_* my_god my_gp my_grandma
  0.4 my_headphones my_horoscope my_inbox my_ipad my_outfit my_parcel my_postcode my_room my_screen my_spanish_*
  0.4 my_student_* my_truck my_uber my_usual my_wallpaper my_way my_week_* my_wemo myself my~do my~twelve nairobi
  0.4 name_*_* nappy_* naproxen nasa_*_* nasdaq natter nearest#3 nearest_*_* need_* netball_team netflix_*_* never#2
  0.4 new_appointment_* new_emails new_year new~chiropractor new~emails next_*_* next_appointment nice_day night
  0.4 nine_and_* nix#3 nix_*_* nix_the_* nix~brunch no#2 no#6 no_i'm_* no_kidding nope#3 nope_*_* nope_i'm_*
  0.4 nope~good nosebleed not_a_* not_breathing not_funny not_to not_you not~chance not~one not~you now#6
  0.4 now_double_* now~it no~country no~fine no~kidding nuh#2 nuh_* nuh_uh nuh~uh number_* o'clock object of_0_*
  0.4 of_buddha of_me off_autocorrect off_captions off_coriander oh#3 oh_*_* ohio oh~god oi_oi ok_with_* okey#2
  0.4 okey_* okey_dokey okey~dokey old_was_* oldest_city oldies oliver_* olly_current_* olly_lights_* olly_new_*
  0.4 olly~event olly~for olly~silly olly~time olly~up olympic_* omar_*_* on_bluetooth on_gaana on_mars on_netflix
  0.4 on_spotify on_time one's_bigger one_star only#3 only_in_* only~england onwards#3 onwards_*_* onwards_and_*
  0.4 onwards~upwards open#3 opens_*_* open~garage or_under order#6 order_toilet_* order~paper originally other_one
  0.4 our_kid our_stopcock out_there outside over#3 over_or_* overdraft overnight over~under ozymandias packing_*
  0.4 padlock#2 padlock_number padlock~number paint_the_* pan's_* pandas_eat pardon#2 pardon_* pardon_me pardon~me
  0.4 parmi parrots_*_* pass#4 password past_* patagonia pause#6 payday peas penguins_* penguins_*_* penguins_fly
  0.4 pensions_* per_person perth petrol_station philanthropist phoenix phone's_battery phone_home phone~home
  0.4 photo_*_* photosynthesis#2 photosynthesis_explained photosynthesis~explained picture picture_straight piece_*
  0.4 ping#6 pints pizza planet platform_*_* platform_for_* play_on_* play_yesterday play~gaana play~wiggles
  0.4 play~yesterday please#1 please~please plural_*_* plural_of_* pod podcast point_*_* pollen_count pompeii poo_*
  0.4 pool_pump_* pop_marmite_* popcorn pope_* population#3 pop~on portugal post_a_* potatoes pouch_* pouch_why
  0.4 pregnant pregnant_*_* pregnant_and_* prescription present preset previous_* print_* prompt propane_*_*
  0.4 punjabi_* puppy purple_* quinoa quit#2 quit_word quit~word rabbits_purr radiolab radio~on raise#6 rate_my_*
  0.4 rate~outfit rather_*_* ready_* real really_good reboot~router recall_that_* recite_ozymandias
  0.4 recite~ozymandias recommend#4 record_a_* recordings red_* red_lights refresh_the_* refresh~page regarding_*
  0.4 remaining reminder_* renew reorder#3 reorder_dog_* reorder~food reply_sounds_* reply~good reporting reserve#7
  0.4 reset~equaliser resignation_* resignation_letter rest_*_* restart_my_* restart_the_* result retired_* return#3
  0.4 return_the_* retweet#2 retweet~that reuse_*_* reverse#4 rhyme_*_* rhyme_for_* ring#4 rise#3 rise_and_*
  0.4 rise~shine river romantic_* rome_* rotate#3 rotate_*_* rotate_the_* rotate~screen round_*_* rsvp_*_* rugby_*
  0.4 rules#3 rummy run_zone_* run~four sale_* same_for_* same_here same~here santa_* santa_real sauce save_it
  0.4 say_he_* say_hello say~hello say~nice scene_*_* schedule scorpion_*_* scratched_* scratch~bagels scroll#2
  0.4 scroll_* scroll_down scroll~down sculpted_* sculpted_david season second#2 second~verse secret secure#3
  0.4 secure_*_* secure_the_* secure~house see_that_* seinfeld send_that sender sensex_* seoul seven_day_*
  0.4 seven~outlook shakespeare_* shape_*_* share_price sheeran shine shipped shirt_* shirt_size shortbread
  0.4 shortcut_*_* shorter shorter_version should~water showing_you show~errands show~of shucks shuffle_the_*
  0.4 shuffle~office shush#3 shush_*_* shush_the_* shush~radio shut#4 shutters_*_* sick_* sign_the_* signed_*
  0.4 sign~pdf silence_the_* silly#2 silly_robot silly~robot since_* sing sing#5 sing_the_* sing~alphabet six#4
  0.4 six_year_* skip skip~intro slack#2 slack_unread slack~unread sleep_tracking sleeping_* sleepyhead slow_jams
  0.4 slow~jams smallest_* smart_*_* smooth_* smooth_jazz snakes_*_* snow_* so_much_* sockets some_kendrick
  0.4 something_mellow something_new something_nice something_silly something_upbeat something_with_*
  0.4 something~mellow something~upbeat some~blues songs_* sonnet sounds#2 sounds~good so~have speed#3 speed_three
  0.4 speed~sound spell#2 spell#3 spell_because spell_out_* spelling_*_* spell~because spelt spicy spotify_*
  0.4 stairlift_* stars_* start#7 start_it_* start_sleep_* start_with started_mcdonald's start~generator start~over
  0.4 start~stopwatch start~truck station status step#2 step_* step_count step~count sterling stick_heart_* stop#3
  0.4 stop_casting stop_looping stop_playback stop_recording stopped stopped_* stop~casting stop~looping stop~music
  0.4 stop~playback stop~recording stop~ringing storms_* strike_off_* strike~coriander string_* student_* study
  0.4 studying subscribe_to_* subscribe~radiolab sudden sugar_free_* suicidal summit sun_*_* sun_up sunrise~tomorrow
  0.4 sunshine supply_*_* supply_and_* surprise#2 surprise_* surprise_me surprise~me swamp#3 swamp_*_*
  0.4 swamp_cooler_* swamp~on swelling swing_* switch~off switzerland ta#3 ta_very_* take_away_* take_up_* taken
  0.4 talk_about_* talks talk~cowboy tall_*_* tank tape_*_* tasks ta~much tea_from_* teach#5 teacher teenagers_*
  0.4 teeth tell_him_* tell~with tell~yes temperature#2 temperature_in_* temperature_outside temperature~outside
  0.4 ten#4 tenacious#2 tenacious_* tenacious_definition tenacious~definition tesla_range tesla~range test#4
  0.4 than_the_* thanks#1 thanks_* thanks_love thanks~love thanks~thanks thank~jarvis thank~kindly that's_wrong
  0.4 that's~funny that's~wrong that_sender that_to that_track that~boring the_ac the_album the_background
  0.4 the_backup_* the_bagels the_brunch the_budget_* the_diary the_doorbell the_dryer the_dyson_* the_equaliser
  0.4 the_fastest_* the_fireplace the_gate the_hall the_hill the_humidor the_inverter_* the_items the_joke the_jug
  0.4 the_lamps the_list the_machine_* the_moon the_mortgage the_music_* the_nest_* the_office_* the_olympics
  0.4 the_order the_other_* the_page the_pdf the_phone the_phone_* the_pond the_printer the_queue the_rates
  0.4 the_ringing the_room the_router_* the_screenshot the_shorter_* the_smallest_* the_sofa_* the_soundbar
  0.4 the_stairlift_* the_stairs the_step the_stopwatch the_summit the_tank the_television the_thermostat
  0.4 the_titanic the_training the_tudors the_turnpike the_underfloor_* the_universe the_update the_update_*
  0.4 the_violin the_warranty the_wash the_wedding the_wiggles the_word_* their_own_* them_all them_back them_blue
  0.4 then_*_* there's#7 there_friend thermostat#2 thermostat_* thermostat_0 thermostat~0 these_days the~keep
  0.4 the~please the~version things_*_* third_*_* third_of_* thirsty thirteen#2 thirteen_squared thirteen~squared
  0.4 thirty_seconds this_document this_image this_is this_month this_number this_object this_weekend
  0.4 this~ridiculous three#5 three#7 thumbs#2 thumbs_down thumbs~down thunder ticklish tide_* tidy_*_* tiktok
  0.4 timbuktu time_in_* time_remaining timers_*_* times_0 time~remaining tips#4 tired_*_* tired_of_* titanic title
  0.4 to_an_* to_bed to_buy to_five_* to_guess to_lbc to_radiolab to_school to_whom to_work today's_*_* today's_date
  0.4 today_*_* toilet_paper tongue_twister too_bright too_right too~bright too~right tornadoes_* toronto_*_*
  0.4 tortoise towel_*_* towel_rail_* towels_* toys to~whom track traffic_report traffic~report translate#6 travel_*
  0.4 trip_*_* true_that try#5 try_yodelling try~yodelling tube_light tudors tunes_* turn#3 turned_* turnpike
  0.4 turn~autocorrect turn~captions tv_guide tv~guide twister two_degrees_* two_more two~up uncheck#2 uncheck_*
  0.4 uncheck_tomatoes uncheck~tomatoes under_a_* underfloor_* universe university unlike#3 unlike_*_* unlike_that_*
  0.4 unlike~track unlock#2 unlock#3 unlock_* unlock_it unlock_my_* unlock_the_* unlock~it unplug#3 unplug_*_*
  0.4 unplug_the_* unplug~straighteners unread unschedule#3 unschedule_*_* unschedule_the_* unschedule~training
  0.4 up_doc up_excel up_my_* up_since_* up_sleepyhead upbeat update#4 upstairs usb_stick useless vacuum_*
  0.4 vacuum_*_* vacuum_battery vacuum~battery valuable venice_* verstappen_finish viber#3 viber_*_* viber_my_*
  0.4 viber~aunt victoria_* video_*_* virus_* visit_* vividh#2 vividh_* vividh_bharati vividh~bharati vocabulary
  0.4 volume~four wake~sleepyhead wales wales_*_* wall_*_* war was#5 was_*_* was_boring was_confucius was_euclid
  0.4 was_it was_out wash_*_* wash_towels_* washer wasn't_* watch#2 watch_*_* watch_seinfeld watch~seinfeld waterloo
  0.4 way_round we're~down we_friends weather_leeds weather~leeds well well_*_* well_shucks well~done well~shucks
  0.4 went_for went_wrong were_there we~year whales_fish what's#4 what's_afrobeats what's_cnn_* what's_its_*
  0.4 what's_techno what's_up_* what's~afrobeats what's~balance what's~cubed what's~doc what's~equinox
  0.4 what's~horoscope what's~isthmus what's~jazz what's~old what's~philanthropist what's~plate what's~reporting
  0.4 what's~rock what's~sign what's~tag what's~techno what's~there what's~today what's~tree what's~year what_is_*
  0.4 what_means_* what_started_* what_time what_went_* whatever whats_0_* what~be what~chill what~hubris
  0.4 what~inflation what~leave what~need what~off what~punk what~reluctant what~rest what~ska what~was what~wrong
  0.4 when's_our_* when's_sun_* when's~for when's~up when~built when~for when~in when~on where#7 where's#6
  0.4 where's_*_* where's~food where's~parcel where's~stopcock where's~uber where_*_* where~born where~invented
  0.4 where~patagonia where~timbuktu where~was where~work which_animals_* which~for which~hibernate which~on
  0.4 which~open which~support which~use while_*_* while_it's_* while_pregnant white#2 white~noise who's#7
  0.4 who's_my_* who's~dentist who's~general who's~gp who_*_* who_am_* who_sculpted_* whoops#3 whoops_*_* whoops_a_*
  0.4 whoops~daisy who~banksy who~beyoncé who~bitcoin who~casablanca who~confucius who~euclid who~him who~malala
  0.4 who~mcdonald's who~volleyball who~wife why~smell why~valuable why~yellow wiggles wipe#4 wish_me_* wish~luck
  0.4 with_* without_* won't_wake_* wonderful_* worked_out works worship#3 worship_*_* worship_music_* worship~on
  0.4 wrexham#2 wrexham_* wrexham_result wrexham~result written_* x_* yawning_* yawning_contagious year_* yellow_*
  0.4 yesterday yesterday's_* yesterday's_note yo_* yoda yodelling you're~star you_*_* you_jarvis you_kindly
  0.4 you_rock you_sing_* you_ticklish you_to_* your_*_* your_name you~rock zone_* zone_four
  0.5 -ali -apa -ash -ava -axi -aze -bar -bba -bes -bop -ces -chi -dal -ded -dms -eed -eid -elf -eme -eso -eue -fen
  0.5 -fit -fm -fog -gal -gry -gue -hio -hup -ife -iku -ipt -ius -jug -kay -kle -lad -lax -lda -mac -mma -mzy -nco
  0.5 -ndi -nia -nic -nox -nyc -nym -ogs -oln -olt -ord -orm -ors -oth -oys -pam -ppa -pps -rds -sad -sam -sco -set
  0.5 -sps -ssi -tle -tok -ton -tos -try -uce -um -ure -uro -ute -uts -way -won -xam -ya ^_absolutely_* ^_afrobeats
  0.5 ^_again ^_bedtime_* ^_certainly_* ^_cheers_* ^_fast_* ^_guess_* ^_ha ^_hall_* ^_headlines ^_hotel_* ^_huh_*
  0.5 ^_hullo ^_jazz ^_jolly_* ^_lamp_* ^_lights_* ^_longest_* ^_louder ^_makes_* ^_means_* ^_messages ^_nifty_*
  0.5 ^_open_* ^_peace_* ^_really_* ^_shorter_* ^_snooker_* ^_ta ^_ta_* ^_techno ^_thanks_* ^_tide_* ^_too_*
  0.5 ^_triple_* ^_tv_* ^_uv_* ^_very_* ^_vibrate_* ^_weather_* ^_well_* ^_wifi_* ^_wind_* ^_world_* ^_yello
  0.5 a_bakery a_body a_cloud a_coffee a_comedy_* a_country a_day a_different_* a_haiku a_heatwave a_misnomer
  0.5 a_monsoon a_pizza a_plane a_proverb a_rainbow a_sandwich a_selfie a_shame a_tennis_* a_terminal a_text
  0.5 a_time_* a_tweet a_wedding_* a_week a_word abba about_*_* about_einstein about_the_* absolutely#2 absolutely_*
  0.5 absolutely_not absolutely~not account actually_* add_another_* add_garlic adverts afrobeats#1
  0.5 afrobeats~afrobeats again#1 again~again alarm_* alarm_half_* alarm~six alexa_thank_* alhambra all#3 all_*_*
  0.5 all_about all_and_* all_out all_right alright am_* amtrak_* amtrak_delayed am~smiling am~vegetarian
  0.5 an_emergency an_old_* and_if_* and_it's_* and_prejudice and_the_* and~not another_verse answer#6 answer_it
  0.5 anthem any#5 any#7 anything_acoustic anything~acoustic apartheid apologise_* apple_*_* are#5 are_bats_*
  0.5 are_spurs_* are_your_* are~blind are~happy are~human are~old are~shy are~smart are~sure are~winning around_*_*
  0.5 artist ask_you at_* at_a_* at_eleven b_* backwards_*_* backwards_from_* balance bamboo_*_* barcelona bath
  0.5 bathroom_* bats_* bats_blind be_nice beats beats_*_* bebop bedtime#2 been_cutting_* been_paid beethoven_*
  0.5 begin beginning behind_* believe_* bella's_* bella's_number best_friend bill_*_* billie_* billie_eilish
  0.5 biscuits bit_longer bit_me bit_of_* bitcoin_* black#4 blast_the_* blast~heat bless_* bless_you blues bob_*_*
  0.5 book~taxi boost_*_* border_* both_on brand brightness britpop brought_* built_it bump~thermostat but_why_*
  0.5 buzz#3 by_four by_hand cabbage call#3 call_papa call~papa call~speaker camera can't_complain can't_do_*
  0.5 can't~complain can_ducks_* canadian cancel~ride candy_* candy_crush can~coffee can~dough can~dream can~egg
  0.5 can~ivy can~me can~opera can~pink carols caught_* caused_it certainly#2 certainly_* certainly_not
  0.5 certainly~not chair change_colour change_dad's_* change~number change~ringtone chargers_*_* charging cheap_*
  0.5 check~dms check~status cheer#3 cheer_me_* cheers#2 cheers_* cheer~up chill~bedroom christmas_carols
  0.5 classic_rock clear~queue close_them_* closest_bakery closest~bakery close~all cocomelon collapsed comedy_*
  0.5 contacts cook_it cool_beans cool~beans cost costco_* count#6 count~items cousins crank#3 crank_*_* crank_the_*
  0.5 crank~ac crisps cross_off_* crows crypto_crashing current_date current~date cutting_* dad's_number dance_*
  0.5 data_* day_is_* day_off days delayed delete#7 delete_that_* deliver describe_barcelona describe~alhambra
  0.5 describe~barcelona diary did#5 did#7 did_she_* did~out did~send dinner's_ready dinner's~everyone directed_that
  0.5 dismiss#3 dismiss_*_* dismiss_the_* dismiss~alarm dms do_hurricanes_* do_list do_people_* does_everybody_*
  0.5 does~dream dollar_to_* dose double_* douse#3 douse_*_* douse_the_* douse~lights down_to_* do~forget do~match
  0.5 draw_*_* dry_* dryer_on dubstep duck ducks_* during_*_* ears easy_listening eat_*_* eat_grapes eighties_pop
  0.5 eighties~pop eilish eleven_*_* emails emergency_contact emma_*_* emma_watson_* empty~calendar enable_roaming
  0.5 enable~roaming end_* ended_apartheid equinox errands eta_*_* euro events everybody_dream exam excuse#3
  0.5 excuse_my_* excuse~french expected explain#3 explain#4 facts_about_* fairy#3 fairy~on fall fan_* fast#2
  0.5 fast_forward fast~forward fed_*_* feed_the_* fence find_bella's_* finish_it finished finish~it fire_up_*
  0.5 fireplace_* fish fitbit five_fruits five_plus_* flamenco flick_*_* flick_it_* flight_to_* flip_*_* floppy fm
  0.5 fog folder follow_*_* follow_the_* for_example for_guacamole for_now for_our_* for_us forecast_*_*
  0.5 forget~reminder form form_of_* fortnight for~example for~people fountain_* free_*_* french_*_* fridge_*_*
  0.5 from_a_* from~beginning fruits funny gandalf garage_status garage~status gasping get~wnyc girls give~more
  0.5 give~prompt gold_* good_*_* good_for good_idea good~know got_it got~it greeting grey_*_* grubhub#3 grubhub_*_*
  0.5 grubhub_my_* grubhub~usual guess#2 guess_* ha#1 haiku halfway hall#2 hall~light handed hang_up hangman hang~up
  0.5 hannah_* happened_* happiness happy_new_* has#5 has#6 hate_vacuuming have_aspirin have_i_* have_seasons he_die
  0.5 he_still_* headlines#1 headlines~headlines heating_up heatwave hello_* help~relax hey_you hey~this hi_computer
  0.5 hibernate hilarious history_*_* hi~computer home hometown honey hotel#2 hotel~california how#7 how's#3
  0.5 how's_*_* how's_tricks how's~tricks how_big_* how~begin how~earth how~eat how~egg how~fly how~lightning
  0.5 how~nursery how~she hubris huh#2 huh_* hullo hullo#1 hullo~hullo hurricanes_* husqvarna i'd~not i'm_seeing_*
  0.5 i'm~double i'm~two i've~days i_apologise_* i_deleted i_hate_* i_made i_never i_pay i_polish_* i_refreeze_*
  0.5 i_smiling i_spy i_vegetarian icon if_it's_* if_not illuminate#3 illuminate_*_* illuminate_the_*
  0.5 illuminate~driveway in_india in_it in_manchester in_my_* increase_my_* interview invented_* in~kilos ipad
  0.5 iron_off is_amtrak_* is_bebop is_crypto_* is_flamenco is_schadenfreude is_swelling is_that is~charging
  0.5 is~clear is~crashing is~married is~number is~open is~rain is~shut is~time is~up is~weather it's_an_*
  0.5 it's~emergency it's~fair it_doesn't_* it_for it_for_* it_lock it_means it_red it_rhyme it_up i~song i~them
  0.5 i~today i~vacuuming jabberwocky japanese jazz#1 jazz~jazz jets_on jolly#2 jolly_* jolly_good jolly~good jug
  0.5 jumper_* just_kidding just_testing just~kidding just~testing ketchup kettle_on kickoff kill#3 kill_*_*
  0.5 kill~lights knock_knock knock~knock know_about la_* label_* lake lakes lamp#2 lamp_* landed last_* laughing
  0.5 league_* leeds left_handed legend let's~hangman licked_*_* lightning lights#2 lights_out lights~out like_i'm_*
  0.5 lincoln list#7 list_empty listening_* listening_to list~fruits live_*_* local_* locked log~run longest#2
  0.5 longest~river look#7 loop#3 loop_*_* loop_the_* loop~album lot lottery_numbers louder#1 louder_still
  0.5 louder~louder louder~still mac made_you make_an_* makes#2 makes_sense makes~sense make~red make~rhyme
  0.5 many_are_* mark#7 martin_*_* mattress me_a_* me_laugh me_one_* me_out me_relax me_this me_wnyc means#2
  0.5 means~what memo messages#1 messages~messages midnight migrate minutes misnomer mondays monitor_* month_old
  0.5 moon_landing more~this motown mount_* mountain_*_* mountains_* move#6 mushrooms music_on mute~adverts
  0.5 my_afternoon my_booking_* my_christmas_* my_dms my_emergency_* my_eye my_fitbit my_hand my_hometown my_phone
  0.5 my_plank my_rego my_ride my_train_* my_uncle my_work_* my~over my~rose name#6 name_two_* name~more
  0.5 national_anthem need_ketchup need_some_* neither#3 neither~those nest_* never_you_* new#5 nice_one nice~one
  0.5 nifty#2 nifty_* nifty_fifty nifty~fifty night#3 night~on noon_*_* northern_lights norway nose not#4 not_fair
  0.5 noted notes_boiler notifications nursery_humidity nursery~humidity o'clock_*_* odyssey of_iceland of_it oh#4
  0.5 okay okay~okay olives on_monday on_voiceover once_more once~more one_more one_off one_two one_two_* on~geyser
  0.5 ooh_fancy ooh~fancy open#2 open_a_* open_them open~door open~terminal open~them opposite_*_* or_* or_no or_not
  0.5 or_the_* orange order#3 other_* our~date over_*_* pacific packed_is_* paid pair#3 pair_*_* pair_my_* pancake_*
  0.5 papa parcel pardon park#3 park_the_* park~husqvarna parrots_* party passed pause#4 pay~toll peace#2 peace_*
  0.5 peace_out peace~out peel_* perfect peso pickup picnic_*_* plane planets_*_* plank plants_* play#5 play_*
  0.5 play_cocomelon play_hangman play_i_* play_next played_gandalf playing playlist play~cocomelon play~one
  0.5 poisoned pop_*_* predict_* prejudice pride_*_* pride_and_* proverb put~in queue quit_* rabbits_*_* radio_on
  0.5 rail_on rainbow rainfall raining raisins rare rather_be_* reach_* read#6 read#7 ready_everyone read~label
  0.5 really#2 recipe#4 recipe~guacamole recite~jabberwocky recite~sonnet recorded recording refreeze_* refresh#3
  0.5 refresh_*_* reject#3 reject_*_* reject_the_* reject~call relax reluctant remember_that remix remove~crisps
  0.5 reorder_*_* repeat_the_* reroute_me reroute~me return_*_* return~shoes rewind_*_* right_down right_i'm_*
  0.5 right~off ring_*_* ring_nan ring_the_* ringing ring~nan rise rise_*_* room's_* room's_coldest rose
  0.5 roughly~many roughly~much router_* rumble running_* sad salad save_* say_something_* schadenfreude search#7
  0.5 search_notes_* second_* second_one see_*_* seeing_double selfie settings set~eco shame shape share~proverb
  0.5 she_married shed shift_* shirt shorter#2 shorter_still shorter~still show_tunes show~tunes singapore sink
  0.5 skip_*_* sleet smells_of_* snooker#2 snooker_* snooker_latest snooker~latest snooze snowflakes_* so_far
  0.5 so_tired socks_match some_*_* some_marley some_opera some_qawwali someone's_collapsed someone's~collapsed
  0.5 something#4 some~opera some~qawwali soul sound#3 sovereignty_* spa#3 spa_*_* spa_jets_* spa~on speak#3
  0.5 speak_*_* speak_slower speaker speak~slower spinach spin~marley split~ways spurs_* spurs_winning spy stairs
  0.5 stand_*_* start#6 start_photoshop start~photoshop still_*_* sting stitch stonehenge stop#7 stop~payment
  0.5 stories stormzy such_* support switch_them_* symbol_for_* sync~fitbit ta#1 ta#2 ta_* ta_*_* take~note
  0.5 take~picture take~selfie talk#4 tank_level taxi ta~ta techno#1 techno~techno tent tent_* testing text thank#5
  0.5 thanks#2 thanks#3 that's_hilarious that's_on that's_so_* that's~hilarious that's~shame that_a_* that_email_*
  0.5 that_on_* that_payment the_adverts the_alarm_* the_alhambra the_arctic_* the_bbc the_beginning the_channel
  0.5 the_cinema the_coffee_* the_crisps the_download the_ending the_geyser the_grand_* the_heat the_human_*
  0.5 the_husqvarna the_jabberwocky the_kitchen the_lights_* the_markets_* the_microwave the_nursery the_odyssey
  0.5 the_opposite the_oven the_pizza the_red_* the_rest the_shoes the_socket the_solar_* the_song the_sprinklers_*
  0.5 the_stove the_tent the_tent_* the_toaster the_toll the_train the_usb_* the_washer the_weekend the_wind
  0.5 them_*_* there_be_* they_closed they_reply they_still_* the~out things_to_* this#6 this_icon this_label
  0.5 this_on_* thunderstorm tide#2 tide_times tide~times tight time's_*_* time's_sunset time_check timer timer#3
  0.5 timer_ten_* timer~minutes time~check time~hoover time~plank to_boost to_eco to_hoover to_live_* to_me to_try
  0.5 today#7 toll too#2 top_marks top~marks towel#3 towel~on track#4 track_order track~order traffic transactions
  0.5 translate~italian translate~sign trash#4 treasure_* trimester triple#2 triple_0 triple~0 turn_both_* turn~up
  0.5 turn~voiceover tv#2 tv_off tv~off twice two_people type_*_* uber um underwater uninstall_tiktok
  0.5 uninstall~tiktok unlock~car unset#3 unset_*_* unset_the_* unset~alarm unzip#3 unzip_*_* unzip_the_*
  0.5 unzip~download usb_* uv#2 uv~index valve ventilation#3 ventilation_*_* ventilation_to_* ventilation~boost
  0.5 version versus_* very#2 vibrate#2 vibrate_* vibrate_only vibrate~only vinegar voicemail_greeting voiceover
  0.5 volume wake_up_* was_cold was_your_* watson_* we're_having weather#2 weather_* well#2 well_i_* we~ketchup
  0.5 what's#5 what's_an_* what's_behind_* what's_bluetooth what's_britpop what's_coming_* what's_dubstep
  0.5 what's_easy_* what's_inception_* what's_reggaeton what's_this what's_today's_* what's~bluetooth what's~britpop
  0.5 what's~dubstep what's~earth what's~feel what's~icon what's~listening what's~misnomer what's~mode
  0.5 what's~monsoon what's~palindrome what's~podcast what's~reggaeton what's~rego what's~stopwatch what's~time
  0.5 what's~world what_caused_* what_ended_* what_temperature what~apartheid what~bebop what~bedroom what~day
  0.5 what~flamenco what~from what~left what~schadenfreude what~show what~sunset what~that when's~anniversary
  0.5 when~introduced when~that when~up where's~box where's~phone where~go which#5 which_room's_* who#4 who#5
  0.5 who's#3 who's#5 who's#6 who's_*_* who's_adele who's~adele who's~contact who's~friend who's~home who_invented_*
  0.5 who_just_* who_wrote_* who~beyonce who~gandalf who~it who~president who~you why_though why~blue why~float
  0.5 why~hum wifi#2 win wind#2 wind~speed with_what without_*_* without_eggs without_the_* wnyc won world#2
  0.5 world_service world~service ya year year_is_* yello yello#1 yello~yello yes_or_* yew_*_* yew_berries_*
  0.5 you're_a_* you_alright you_have you_help_* you_human you_later you_miss_* you_see you_shy you_sleep
  0.5 you_support you_there your_features you~alright
  0.6 #6 -ado -ads -ams -ane -aps -ass -ate -bot -bye -ced -dos -eak -eam -ede -eia -eky -ely -enu -era -ffe -hi
  0.6 -hoa -ion -lem -lia -lid -lin -loo -m -mba -mun -nch -ner -ons -ous -owl -oze -pc -pen -pic -pin -rai -rce
  0.6 -rin -tem -tes -thm -uck -ude -uid -via -vpn -ybe -yo -yte ^_afternoon ^_bhangra ^_bingo ^_blinds_* ^_bossa_*
  0.6 ^_brighter ^_bts ^_bummer ^_bus_* ^_capabilities ^_cheers ^_crank_* ^_crossfade_* ^_define_* ^_diffuser_*
  0.6 ^_dimmer ^_dinosaurs ^_exactly ^_fancy_* ^_figures ^_g'day ^_ghazals ^_gotcha ^_greetings ^_heart_* ^_heavy_*
  0.6 ^_heck_* ^_hello_* ^_heya ^_inbox ^_joke ^_laters ^_louder_* ^_meaning_* ^_merry_* ^_music ^_nespresso_*
  0.6 ^_news ^_night_* ^_not_* ^_note_* ^_oh_* ^_oof ^_party_* ^_pick_* ^_plus_* ^_podcasts ^_previous_* ^_props
  0.6 ^_reggaeton ^_screenshot ^_ska ^_skip_* ^_sleep_* ^_sorry_* ^_subtitles_* ^_sunset ^_sup ^_that'll_* ^_time_*
  0.6 ^_torch_* ^_uh_* ^_unsend_* ^_unshuffle ^_wassup ^_wotcha ^_wowzers ^_you're_* a_beat a_book a_budget a_cold_*
  0.6 a_cuppa a_drink a_girl a_harder_* a_light_* a_look a_mile a_minute a_nickname a_storm_* a_thousand a_touch_*
  0.6 accountant acorns acoustic active add~0 adele after_* afternoon#1 afternoon~afternoon air_pressure air_quality
  0.6 air~quality alexa#5 alexa_louder alexa~louder alexa~off am#7 ambient an_announcement an_example and_bleeding
  0.6 and_gold and~gold and~then anniversary_date answer~it any_reminders anything#4 any~reminders app aquarium_*
  0.6 arm#4 arsenal as_an_* ashes at_school at_twenty_* at~temperature awning_* awning_in babysitter back_one
  0.6 backwards battery batting beach_* bear_* bees_*_* being_*_* besides_* bhangra#1 bhangra~bhangra big_though
  0.6 bingo bingo#1 bingo~bingo biscuit bite blind blinds#2 blinds_* blue_one booked bookmark#3 bookmark_*_*
  0.6 bookmark_this_* bossa#2 bossa~nova bother breathing_* brighter#1 brighter~brighter bts#1 bts~bts bummer
  0.6 bummer#1 bummer~bummer bus#2 bus_times business_* bus~times buy~it buzz_them_* buzz~in calendar_for_* call_mum
  0.6 calling came_first camera#3 camera_what's_* camera~this cancel~pizza can~acorns can~bread can~faces can~fly
  0.6 can~lie can~paracetamol can~pregnant can~rare can~raw can~say can~smell capabilities#1
  0.6 capabilities~capabilities capital#3 carrots cat_*_* cellar change~channel change~song check~is cheddar_*
  0.6 cheddar_do cheeky cheers cheers#1 cheers~cheers chickens chill_*_* chipotle_* chocolate_*_* clear#4 close_*
  0.6 closed closed_*_* compost coughing_up_* count#4 crank#2 crank~it crashing crossfade#2 crossfade_* crossfade_on
  0.6 crossfade~on crossword crown crush cuppa cut~fan daddy#4 dancing_* dancing_queen day_after deaf deafening dear
  0.6 define#2 define#4 delete~spam delivery den describe#6 describe_an_* describe_him describe~him dew_*
  0.6 did_verstappen_* did~finish did~shut did~through diffuser#2 diffuser_on diffuser~on diggity dimmer dimmer#1
  0.6 dimmer~dimmer dinner_ideas dinosaurs#1 dinosaurs~dinosaurs discovered_* dislike diwali_* do_parrots_*
  0.6 doctor_who don't_bother don't_say don't~bother dos downloads do~bite drank_some_* dream drop#4 drowning
  0.6 ducks_smell due eat_acorns eats_* eights elaborate eliquis enable#4 episode_*_* even_*_* exactly#1
  0.6 exactly~exactly exchange_rate expecting eyelid faces factorial facts_*_* false#3 false_i_* false~think fancy#2
  0.6 feed~fish feel_* feels_* feet ferrets_*_* figures figures#1 figures~figures fine first_one five#3
  0.6 five_factorial five~factorial flash_* fly fog_* food for_once forget_it forty_two freeze_*_* from_now_* g'day
  0.6 g'day#1 g'day~g'day game genghis_* genghis_khan get_an_* get_in get_me_* get_their_* get~uber ghazals
  0.6 ghazals#1 ghazals~ghazals giraffe give~riddle glass_*_* go_* goal_* good_to_* google_* google_that google~that
  0.6 got_any_* gotcha gotcha#1 gotcha~gotcha gotra go~one grandchildren green_* greetings greetings#1
  0.6 greetings~greetings groceries group_chat grunge guess_who guess~who hall ham_*_* happened_in_* harbour
  0.6 harder_* harder_one hat he's_drowning he's~drowning headlights_* heart#2 heart_this heart~this heating~on
  0.6 heavy#2 heavy~metal heck#2 heck_* heck_no heck~no hello#2 helping heya heya#1 heya~heya hi high_*_* hindi_*
  0.6 hissing hits hobbies hot_diggity hot~diggity house how_about_* how_do how_long's_* how~cook how~live
  0.6 how~pollen how~sun how~take how~though how~travel humidifier_* humidity i'm_just_* i'm~bleeding i'm~blood
  0.6 i_add_* i_got i_park i_study i_take in_kilos in_our_* in_space in_summer in_the_* in_this_* inbox#1
  0.6 inbox~inbox increase#3 increase_*_* indoors ingredients_*_* inhaler_*_* inhaler_isn't_* interviewer in~miles
  0.6 ireland is_*_* is_colder is_grunge is_hissing is_sleet isn't_helping isn't_it is~charged is~delayed is~empty
  0.6 is~off is~on is~true it_* it_made_* it_off it_out i~arsenal i~gas i~know jets_* joke#1 joke~joke jump jumper
  0.6 just#4 keep_chickens keep_sunday_* keep~clear know_that known_* laptop laters laters#1 laters~laters latest#3
  0.6 latest_note latest~note leap_* learn_*_* left_to_* less_* let's~quiz let's~see lid_* lights_on liquid
  0.6 list_your_* load_*_* locate#3 locate_*_* locate_my_* lock#4 lock_up long's_* long's_left longer look_who's_*
  0.6 look~talking loud louder#2 louder_* loved_*_* loved_the_* m make~announcement make~coffee many_eggs matter
  0.6 maybe me_about_* me_something_* me_that_* meaning#2 meaning#3 meant_the_* menu merry#2 merry_* merry_christmas
  0.6 merry~christmas mike mile millilitres minister_* miss_me mist_*_* more#3 much_* music#1 music~music my_coffee
  0.6 my_downloads my_eyelid my_food my_go my_gotra my_nickname my_watch named_* names narrating_* narrating_this
  0.6 needle neighbour nespresso#2 nespresso_* nespresso_on nespresso~on network_* never_forget new_alarm news#1
  0.6 news~news new~alarm next_alarm next_month nice_*_* night#2 night_night night_shift_* no#4 no_need not#2
  0.6 not_that_* note#2 nothing now_on now_then now~then number_is_* of_sound of_what office oh#2 oh_* oh_no oh~no
  0.6 okay_then okay~then olly_quieter olly~quieter on_it on_this_* one_is_* onomatopoeia oof oof#1 oof~oof
  0.6 other_*_* out out_this_* outlook pack_* packed_*_* pal party#2 party_* patio_*_* paul_* pc per_* percentage
  0.6 photoshop photosynthesis_* pick#2 pick~up ping_my_* ping~watch plastic_*_* play#6 play#7 play_abba play_for
  0.6 play_umbrella playlist_*_* play~abba play~smiths play~umbrella play~voicemail please~light plug_on plus#2
  0.6 plus_* plus_ten plus~ten pluto podcasts podcasts#1 podcasts~podcasts pollen_* pond pop_the_* portuguese
  0.6 post~tweet press_* previous#2 print_the_* print~recipe problem props props#1 props~props qawwali quality rain
  0.6 rather_not reads_* read~book really~good reboot#3 reboot_*_* reboot_the_* recite~tyger record~screen
  0.6 record~video reggaeton#1 reggaeton~reggaeton rego related repeat_*_* results resume rhymes_with_* riddle~this
  0.6 ring_* roomba save~document say~alphabet say~time scan_for_* screenshot#1 screenshot~screenshot search~boiler
  0.6 see_me seeds seeing_* seen_*_* sentence_*_* seven_eights seventy_* seven~eights shade share_a_* shift_on
  0.6 shoegaze shoes shopping_list silence#3 silence_*_* singing_* singing_this ska#1 ska~ska skip#2 skip_* sleep#2
  0.6 smallest smart#3 smart_plug_* smart~on smell_* smiling smiths sock some_blues sorry sorry#2 sorry_* sorry~what
  0.6 sound_back_* sound~on spaghetti_*_* spare_*_* speed_* speed_of_* spin_* spot_on standing_* start_*_*
  0.6 start_the_* step stick_*_* stick~on still_* stone subtitles#2 subtitles_* subtitles_on subtitles~on
  0.6 sunday_clear sunset#1 sunset~sunset sup sup#1 support_* support_arsenal sup~sup surname symbol_*_* tablet
  0.6 takeaway tale tank_* telly telly's_* telly's_deafening tell~her tell~left temperature terminal text_mike
  0.6 text~mike than_that thank#3 that'll#2 that'll_* that'll_do that'll~do that's_amazing that's~amazing that_email
  0.6 that_text_* that_then that_we_* the_air the_alphabet the_aquarium_* the_ashes the_awning_* the_biggest
  0.6 the_boot the_crown the_dark the_day_* the_dishwasher the_flight the_fridge the_radio the_roomba the_screen
  0.6 the_smallest the_smiths the_spam the_subject the_telly's_* the_timer the_tyger the_vacuum the_water_*
  0.6 the_world them_in then_what they_bite they_related the~deafening the~floppy the~system thing_on this_sign
  0.6 this~evening thousand tick#5 tie_a_* till_* time time#2 times_*_* to_do to_dos to_ten_* to_twenty to_what
  0.6 tomorrow's_*_* torch#2 torch~on toss touch_* touched_*_* train_to_* translate_this_* triple_* tube_* tyger
  0.6 typical uh#2 uh_* umbrella united_*_* unlock_*_* unsend#2 unsend_* unsend_that unsend~that unshuffle
  0.6 unshuffle#1 unshuffle~unshuffle up_blood upgrade#4 upload#5 upwards use#7 used_for vat_*_* vegan verstappen_*
  0.6 violin vpn wake#4 walk#3 warranty was_he wassup wassup#1 wassup~wassup we_get_* we_keep_* week were_*_*
  0.6 we~chickens what's#7 what's_air_* what's_cracking what's_grime what's_onomatopoeia what's_shoegaze
  0.6 what's~budget what's~cinema what's~cracking what's~difference what's~for what's~fortnight what's~gotra
  0.6 what's~grime what's~like what's~noise what's~onomatopoeia what's~pump what's~shoegaze what's~size
  0.6 what_happened_* what~grunge what~it what~send what~sleet what~tomorrow what~use what~write when's#5 when~die
  0.6 when~this where's~key where's~tent where_exactly where~exactly where~park where~up which_came_* which~colder
  0.6 which~like who's#4 who's_batting who's_calling who's_narrating_* who's_singing_* who's_talking who's~batting
  0.6 who's~calling who_discovered_* whose#7 why~rain why~that with_my_* with_you working worth_*_* wotcha wotcha#1
  0.6 wotcha~wotcha would_cheddar_* would~do wowzers wowzers#1 wowzers~wowzers yo yo_alexa you're#2 you're_*
  0.6 you're_*_* you_can_* you_don't_* you_go you_legend you_lie you~legend you~say yo~alexa yo~yo zoom_*
  0.7 -aft -aha -ail -ars -avo -aww -bed -boo -cap -cor -eaf -eah -eas -eez -ehe -eks -emo -ero -ew -fft -ful -hew
  0.7 -hor -hoy -hto -ins -lls -lon -lts -mix -nah -obi -oll -oly -ooh -oud -pdf -rgh -rse -sia -sis -uis -ula -uns
  0.7 -ups -urr -vix -wdy -wow -yay -yep -yum -zit ^_absolutely ^_aha ^_ahoy ^_argh ^_aww ^_boo ^_bravo ^_calendar
  0.7 ^_champion ^_channel_* ^_cheeky ^_cheerio ^_cor ^_dang ^_details ^_disarm ^_disco ^_drat ^_end_* ^_epic
  0.7 ^_evening ^_ew ^_examples ^_fantastic ^_fine ^_funk ^_good_* ^_grime ^_hehe ^_hi ^_hmm ^_hooray ^_howdy
  0.7 ^_howzit ^_interesting ^_jeez ^_lifesaver ^_like_* ^_lol ^_loop_* ^_maybe ^_me_* ^_morning_* ^_much_* ^_mute
  0.7 ^_nah ^_nonsense ^_nope ^_ooh ^_oops ^_pause ^_pfft ^_phew ^_quieter ^_redial ^_righto ^_says_* ^_shazam_*
  0.7 ^_shuffle ^_skip ^_snooze ^_softer ^_soul ^_source ^_taxi ^_tesla_* ^_traffic ^_true_* ^_unmute ^_volume_*
  0.7 ^_wait_* ^_whoa ^_wicked ^_with_* ^_woohoo ^_wow ^_yay ^_yeah ^_yep ^_yes ^_yikes ^_yo ^_yum a_bath a_bell
  0.7 a_dividend a_dog a_half a_lullaby a_note a_podcast a_rabbit a_riddle a_star a_superhero about_sunday
  0.7 absolutely absolutely#1 absolutely~absolutely ac_*_* afternoon aha aha#1 aha~aha ahoy ahoy#1 ahoy~ahoy
  0.7 all_three all~three am_i_* an_overdose and_0 another_* answer_* antifreeze any_others any_snapchats anything#3
  0.7 anything_cheaper anything_left_* anything~cheaper any~others any~snapchats appointment april_* argh argh#1
  0.7 argh~argh avocado aww aww#1 aww~aww a~me babies_*_* babies_dream bass beeping behind_me bell bit_my_* bleeding
  0.7 boo boo#1 boo~boo both_* bravo bravo#1 bravo~bravo breakfast broccoli buy_it by_* cake calendar#1
  0.7 calendar~calendar call_history call~history came_* can't_whistle can_snails_* cancelled can~aspirin can~cake
  0.7 can~colour can~elaborate can~hear can~milk can~swim capabilities carnatic_* celebrated celsius champion
  0.7 champion#1 champion~champion change~ending change~subject channel#2 cheeky#1 cheeky~cheeky cheerio cheerio#1
  0.7 cheerio~cheerio cheers#3 cheers_*_* child classic_* clear close#4 close_*_* coldest compare#4 computer cor
  0.7 cor#1 cor~cor count~ten crash created_*_* create~list dancehall dang dang#1 dang~dang delete#4 describe~room
  0.7 details#1 details~details diamonds_* dim#4 disarm disarm#1 disarm~disarm disco disco#1 disco~disco dividend
  0.7 do_mountains_* do_plants_* do_that don't_send_* done drat drat#1 drat~drat drink_* drink_*_* drink_coffee
  0.7 eat_* elaborate#3 elaborate_*_* elaborate_the_* elaborate~same empty#4 end#2 epic epic#1 epic~epic equaliser
  0.7 ethereum evening#1 evening~evening ew ew#1 ew~ew example examples#1 examples~examples exist explain#5
  0.7 explain#6 explain_this_* extra_* fancy_that fancy~that fantastic fantastic#1 fantastic~fantastic find~phone
  0.7 fine#1 fine~fine flick~on for_dinner forecast_for_* founded_* france freezing_*_* frozen_* funk#1 funk~funk
  0.7 galileo_* get_kexp_* give~bell go#7 go_on goats_*_* good#2 good_one graduate gravy greece grime#1 grime~grime
  0.7 happy#3 happy_* hehe hehe#1 hehe~hehe hey_hey hi#1 him_on_* hit_* hi~hi hmm#1 hmm~hmm honey_* hooray hooray#1
  0.7 hooray~hooray how's~doing how_ya_* howdy howdy#1 howdy~howdy howzit howzit#1 howzit~howzit how~be how~look
  0.7 how~measured how~sunday hungry i'll_pass i'll~pass i'm_bored i'm_hungry i'm~bored i'm~hungry i'm~vegetarian
  0.7 i've~go i_do i_do_* i_have i_know_* i_support_* i_win in_celsius in_miles in_two_* in_winter interesting#1
  0.7 interesting~interesting invented_*_* is_dancehall is_ethereum is_he is_she is_whatsapp_* is~now is~paris
  0.7 is~running is~straight is~way it's_your_* it's~on it's~turn it_about it_goes it_paris it_still_* items i~film
  0.7 i~rosalia i~see i~whistle jarvis~that jeez jeez#1 jeez~jeez joke_*_* joking jupiter kexp_* kexp_on kill_the_*
  0.7 knock#6 known_for largest_* lifesaver lifesaver#1 lifesaver~lifesaver lightning_*_* lights_*_* like#2 like_a_*
  0.7 list_alarms list~alarms live_* lock_*_* log_me_* log~out lol#1 lol~lol look~is look~made loop#2 loop_*
  0.7 loop_this loop~this love_*_* love_you lullaby made_* make_it_* makes_you_* markets_* maybe#1 maybe~maybe me#2
  0.7 me_too meaning_what meaning~what measured mentions_* me~too month_is_* morning#2 mountains_grow moving_*
  0.7 much#2 mushrooms_* music_* mute mute#1 mute~mute my_aunt my_order_* my~number nah nah#1 nah~nah name#4
  0.7 never_mind news_for_* nonsense nonsense#1 nonsense~nonsense nope nope#1 nope~nope not_really not~really now#3
  0.7 now~french no~need off_the_* often oh_my_* one#4 one's_* one_sentence only_joking ooh ooh#1 ooh~ooh oops
  0.7 oops#1 oops~oops open~boot order~pizza others oven oven_off oven~off overdose pancakes paracetamol paris
  0.7 passport_number pause#1 pause~pause pdf person pfft pfft#1 pfft~pfft phew phew#1 phew~phew photos playback
  0.7 please~are plugged_* plugged_in purr question quieter#1 quieter~quieter quite rabbit read~title recite#5
  0.7 redial redial#1 redial~redial reggae_* righto righto#1 righto~righto roaming rock_*_* rosalia rubbish
  0.7 rules_*_* rules_of_* says#2 says_who says~who scratch#3 scratch_*_* scratch_the_* seasons see~this send~draft
  0.7 sequel set~table shaking share#6 shazam#2 shazam_* shazam_this shazam~this shower shuffle#1 shuffle~shuffle
  0.7 skills skip#1 skip_the_* skip_this skip~this sleep slower smoking snails_* snails_hear snapchats snooze#1
  0.7 snooze_for_* snooze~five snooze~snooze softer softer#1 softer~softer solar_system song sorry_what soul#1
  0.7 soul~soul sounds_* source source#1 source~source spare_key_* spell_*_* station_*_* still_on stop_the_*
  0.7 sunglasses supermarket_*_* switch_those_* take_two taoiseach taxi#1 taxi~taxi television tesla#2 thailand
  0.7 than_* thanks_*_* that's#3 that's#4 that_enough that_reminder_* that_true that_was_* the_cellar the_curtains
  0.7 the_draft the_dryer_* the_garage the_groceries the_largest_* the_piano the_recipe the_score the_tablet
  0.7 the_taoiseach the_vix this_album this_evening this_thing_* this_to_* those_on thumbs_* time#4 time_zone tired
  0.7 to_run_* to_ten tomatoes torch_on track_* trading_* trading_at traffic#1 traffic~traffic true#2 true~that
  0.7 turn~off unmute unmute#1 unmute~unmute usually_* vix voicemail volume#2 wait#2 wait_who wait~who walk~dog
  0.7 wallpaper want_rosalia was~right weather#4 well~never what's_playing what's_shaking what's~dividend
  0.7 what's~playing what's~postcode what's~score what's~shaking what's~to what's~up what's~vix what_it_* what_to_*
  0.7 whatsapp_down what~dancehall what~to when~call when~end when~invented when~out which_one's_* which~bigger
  0.7 which~first whistle who's_home who's~taoiseach whoa whoa#1 whoa~whoa who~with why_there why~there wicked#1
  0.7 wicked~wicked windows_* with#2 with~what woohoo woohoo#1 woohoo~woohoo wow wow#1 wow~wow ya_* ya_doing yay
  0.7 yay#1 yay~yay yeah yeah#1 yeah~yeah yep yep#1 yep~yep yes yes#1 yes~yes yikes yikes#1 yikes~yikes yo#1
  0.7 you_dream you_elaborate you_like_* your_skills your_turn yourself yum yum#1 yum~yum
  0.8 -ags -app -bet -cky -dar -emp -ews -eya -ha -hom -ics -irs -ism -meh -mey -mus -ngo -oms -oul -pse -rio -rls
  0.8 -ser -tin -ues -unk -urs 0_am 0~0 ^_ambient ^_as_* ^_awesome ^_blimey ^_boring ^_brill ^_charming ^_crikey
  0.8 ^_darn ^_dislike ^_eek ^_email ^_evening_* ^_goodbye ^_hiya ^_less_* ^_lovely ^_meh ^_morning ^_neato ^_next_*
  0.8 ^_noted ^_nothing ^_okay ^_pardon ^_quite ^_replay ^_resume ^_rubbish ^_see_* ^_since_* ^_smashing ^_sorry
  0.8 ^_spot_* ^_such_* ^_sure ^_test ^_then_* ^_time ^_whatever ^_yuck a_cable a_hint a_reminder alexa#7
  0.8 allergic_to alphabet ambient#1 ambient~ambient and~after are_left aren't_* as#2 awesome awesome#1
  0.8 awesome~awesome bed blimey blimey#1 blimey~blimey blush boring boring#1 boring~boring breathe_* brill brill#1
  0.8 brill~brill brother burn by#3 by_how_* by~much call_*_* called_* call~mum came_after can't_*_* canada cancel#4
  0.8 can~sing charming charming#1 charming~charming check~out cheese colour compared#3 compared_*_* compared_to_*
  0.8 compared~what computer_skip computer~skip conservatory coriander count#5 crikey crikey#1 crikey~crikey
  0.8 cross_*_* darn darn#1 darn~darn describe_*_* describe_a_* did#6 did_they_* didn't_know_* die diffuser_*
  0.8 dislike#1 dislike~dislike do_we_* dog_walker_* do~first eek eek#1 eek~eek email#1 email~email engaged england
  0.8 evening#2 evening_all evening~all excel find_my_* float for_how_* freeze_* germany getting_* give~example
  0.8 give~hint go_to goes_it gone_* goodbye#1 goodbye~goodbye got_to guacamole ha happened_next ha~ha help_with
  0.8 hey~on hint hiya hiya#1 hiya~hiya homesick horoscope hour how_goes_* how~got how~grow how~start i'm_homesick
  0.8 i'm~baby i'm~homesick i_feel_* i_love_* i_smell_* i_start_* in_french inception_* inception_about instead#3
  0.8 instead~what is_shuffle_* is~jupiter is~lot is~paused is~real it_end it_jupiter it_paused i~four january_*
  0.8 keanu_*_* kettle_* kidding kilos kitchen less#2 like_what like~what lock_* lottery_* love_* lovely#1
  0.8 lovely~lovely make~call making_* me_another me_more meh meh#1 meh~meh mind#4 mirrors_* moment morning
  0.8 morning#1 morning~morning mortgage_* near_* nearby neato neato#1 neato~neato next#2 nintendo_* no_way noted#1
  0.8 noted~noted nothing#1 nothing~nothing no~way npr_* npr_on of_0 of_them off_too okay#1 olympics omeprazole
  0.8 on_my_* one~more open#4 paper_* pardon#1 pardon~pardon pause#3 pause_*_* paused play_something play~something
  0.8 population_*_* population_of_* postcode price put_npr_* quite#1 quite~quite recommend~book rename#5 renew#4
  0.8 replay replay#1 replay~replay report restart#3 restart_*_* resume#1 resume#3 resume_*_* resume~resume
  0.8 retweet_that riddle riddle#3 riddle_*_* riddle_me_* rubbish#1 rubbish~rubbish run#4 same#4 sandwich say_cheese
  0.8 say~cheese scares_* scares_you scene screen seconds see#2 see_this sentence_with_* set_to short_* shot_*
  0.8 shouldn't_* shuffle_* shuffle_on since#2 smashing smashing#1 smashing~smashing smell_gas something#5 songs
  0.8 songs#4 songs~to sorry#1 sorry~sorry soundbar sounds_good so~long spot#2 spot~on sprinklers_* squared stamps
  0.8 start#4 story such#2 sure#1 sure~sure table teach#4 temp test#1 than_*_* thanks_a_* thank~you that~one
  0.8 the_answer the_camera the_conservatory the_crossword the_kettle_* the_moment the_remote the_station then#2
  0.8 then~what there the~by the~finished thirteen time#1 time#3 times_* time~time to_you today's_* too_much top#4
  0.8 torch_* touring unlock#4 vacuuming vegetarian very_* walker_* was_she whales_* what_a_* what_came_* what_else
  0.8 what_scares_* whatever#1 whatever~whatever what~after what~believe what~christmas what~got what~take
  0.8 what~teach what~wear when_i'm_* where_am_* where~start which#7 which_is_* which~better which~to who_else
  0.8 who_founded_* whom who~else who~she who~that why#7 why~blush why~green why~hot why~not with_me year_old
  0.8 you_dance you_sing yuck yuck#1 yuck~yuck
  0.9 -aic -ans -ara -bts -ego -ers -fic -fly -ged -ies -ils -ini -ler -lse -mps -net -ngs -nts -oat -oli -oon -rby
  0.9 -rks -ska -sts -tly -wim 0_0 ^_banana ^_brilliant ^_but_* ^_cool ^_from_* ^_golly ^_gosh ^_great ^_heating_*
  0.9 ^_help ^_indeed ^_more ^_perfect ^_radio_* ^_rewind ^_right ^_sheesh ^_sweet ^_ugh ^_um ^_unpause ^_weather
  0.9 ^_zoom_* a_fortnight a_secret a_stopwatch add~reminder add~shopping afrobeats allergic_* and#4 and~that any#6
  0.9 are_you_* back_on banana#1 banana~banana blood_group brilliant#1 brilliant~brilliant broadband_* bts budget
  0.9 but#2 buzz_*_* caused_* computer_repeat computer~repeat cool#1 cooler_* cool~cool count~twenty craic dave
  0.9 definition_*_* definition_of_* delivered did_he_* dinosaurs drop_some_* exactly far_is_* first_two football_*
  0.9 for_that for~long from#2 from~where go_in golly golly#1 golly~golly gosh gosh#1 gosh~gosh great#1 great~great
  0.9 hamsters_*_* hate_* heating#2 heating_on help#1 help~help hotspot how~doing how~then i'm_dave i'm_forty_*
  0.9 i'm~dave if~i in_an_* inbox indeed indeed#1 indeed~indeed iron_*_* is_better is_that_* is~down is~full
  0.9 is~raining it_any_* it_raining jake_*_* keep~going latest_*_* let~think like_that live lol look_at_* look~this
  0.9 more#1 more~more much_then mushroom_*_* my_passport_* near_me noise number_three of_water old_am_* out_the_*
  0.9 park pay#4 perfect#1 perfect~perfect pop#3 print_this print~this properly radio#2 read_my_* read~this recipe
  0.9 recite#4 remember~that remind~is rewind#1 rewind~rewind rhymes_*_* right#1 right~right sea_* send~it send~text
  0.9 sheesh sheesh#1 sheesh~sheesh shorter_* sings_* ska skip#3 skip~skip spain such_as such~as sweet#1 sweet~sweet
  0.9 swim switch#5 take_a_* tell~more texted that_one the_blue_* the_craic the_fan the_film the_telly the_washing_*
  0.9 this_page this_year toast tricks turn_off_* ugh#1 ugh~ugh um#1 um~um unpause unpause#1 unpause~unpause use_it
  0.9 voicemail_* we_on weather#1 weather~weather what's_trending what's_up what's~craic what's~trending what~do
  0.9 what~in what~make what~next when's#6 when_was_* when~close where's#5 which~coldest who's~from why~why
  0.9 you_say_* zoom#2 zoom_in zoom~in
  1.0 -azz -box -ees -ene -gra -hes -iya -les -lol -nes -oof -pop -ram -ris -sie -ta -uel ^_look ^_play ^_typical
  1.0 a_palindrome add_milk add~milk alive as_if audiobook bhangra bored born can~dance care causes_* check_out
  1.0 come_in count_to_* cracking did_it_* don't~that famous_* get~going go~on heater_* how~get how~he how~there
  1.0 i'm_back in_one_* interesting iron_* is~out italian jazz lamp~on later laugh let's_see like_this look#1
  1.0 look_like look~look meaning_*_* messages miss_* more_like_* news no~no palindrome pause play#1 play~play
  1.0 retweet_* roughly#3 roughly_*_* roughly_how_* send_it sings_this so_long ta take_care take~care tell~another
  1.0 test text_from the_difference the_sea translate_that translate~that trending typical#1 typical~typical ugh
  1.0 was_this what's~music what's~number what_causes_* what~called what~into what~play what~study when~birthday
  1.0 where's~to where~i where~that which#6 which~one which~part who#7 who's_she who's~she who_sings_* who_texted
  1.0 why~white wicked workout you_happy
  1.1 #7 -ats -eum -fle -hmm -hno -hop -ier -res -tep -ume 0_about ^_and_* ^_sound ^_why and#2 as~if bluetooth
  1.1 brighter but_how but~how chat come_from did~win don't_know evening famous_for for#3 forget~that heart_* hello
  1.1 hmm how's#4 how_often how~it how~often how~that i'm~back i_suppose_* is_anyone_* keep_going light_on
  1.1 meaning_of_* means_what music my~group name_is_* never~mind nickname not#3 note_this note~this pigs_*_* queen
  1.1 recognise_* reggaeton roast_*_* rock scores should~first show since_when since~when sound#1 sound~sound
  1.1 started_* suppose_* suppose_so techno test~test the_year this_morning though tunes weekend what's~answer
  1.1 what_i_* when's~birthday where~live who_won who~texted who~won why#1 wifi_*
  1.2 -als -awn -cha -day -ges -ias -ied -mer -nds -nks -ode -ops -orn -sup -yet ^_next ^_no bakery do~dream get_on
  1.2 good#3 here how~come how~for how~last how~left how~you i~agree lamp_on let~in means_* mode next#1 next~next
  1.2 no#1 olly pointing_* put~on radio_* reminders rewind something_* spell_* stopwatch sunset tomorrow volume_*
  1.2 what~else which_one which~in why_not why~red wrong yet
  1.3 -ica a_call agree am_i close_by else favourite_* grime heater_on how~form i_agree it_is lie mate my_mistake
  1.3 my~mistake read_this screenshot summarise_that summarise~that switch~on the_table them_* what's_good what~eat
  1.3 what~of work you_do
  1.4 -ope ^_so anyone_in are_we_* can_do do~sleep headlines joke long_for mistake my_bad my~bad so#1 so~so
  1.4 stand_for together turn~on was_that what~mean what~say what~time which_part
  1.5 -ist for_me forecast score short_for then what's~name what_about_*
  1.6 come_* how~many louder thanks the_time what~at what~have which_year
  1.7 how~so quieter stand_* this_week tonight who~to
  1.8 ^_and and#1 and~and how_come mean now the~first which~year
  1.9 define_* how~have how~made i_see what~about what~like
  2.0 -llo how~work the~one today what's~called
  2.1 what's~at
  2.2 what's~about
  2.3 how_so made_of
  2.4 again what~for
  2.5 where~from
  2.7 and#3 is_this
  2.9 please
