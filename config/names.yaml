# Names for generated people, by ISO 3166 country code, separated by commas.
US:
  first: Aaron, Adrian, Andre, Antoine, Bennett, Brandon, Bryce, Caleb, Calvin, Cameron, Carter,
    Cedric, Chase, Cole, Colin, Corey, Curtis, Damon, Dante, Darius, Darnell, Davion, Deandre,
    Derek, Desmond, Devin, Dominic, Dorian, Drew, Eli, Elijah, Emmett, Ethan, Evan, Garrett, Grant,
    Hunter, Isaiah, Jabari, Jalen, Jamal, Jared, Jarvis, Jaylon, Jerome, Jonah, Jordan, Josiah,
    Julian, Justin, Keenan, Kendall, Keon, Kyle, Lamar, Landon, Logan, Malcolm, Malik, Marcus,
    Mason, Maurice, Micah, Miles, Nate, Nolan, Omar, Owen, Preston, Quentin, Quincy, Rashad, Reggie,
    Roman, Russell, Seth, Shane, Silas, Spencer, Terrence, Theo, Travis, Trent, Trevon, Tristan,
    Troy, Tyrell, Vince, Wesley, Xavier, Zach, Zeke
  last: Abernathy, Ackerman, Alcott, Applewhite, Ashby, Ashford, Atwater, Bancroft, Barksdale,
    Battle, Beaumont, Beckwith, Bellamy, Benning, Birdwell, Blackwell, Blakely, Bledsaw, Bolling,
    Boykin, Bradshaw, Bramlett, Braswell, Brightwell, Broadnax, Broussard, Buckley, Burgess,
    Burrell, Calloway, Cantrell, Carmichael, Carraway, Castillo, Chatman, Claiborne, Clayborn,
    Coakley, Colbert, Colfax, Conway, Corbett, Cottrell, Crenshaw, Crockett, Cromwell, Culpepper,
    Dabney, Dalton, Darby, Delaney, Denning, Devereaux, Dillard, Dockery, Donnelly, Dorsett,
    Dowling, Drayton, Dunbar, Dupree, Easley, Eastman, Eldridge, Ellery, Ellsworth, Emerson,
    Everett, Fairchild, Fairley, Farrow, Faulkner, Fenwick, Fitch, Flournoy, Fontaine, Forsythe,
    Fulton, Gaines, Gaither, Galvan, Gaskins, Gatewood, Gentry, Gholston, Gilmer, Goodloe,
    Granville, Greer, Gresham, Hadley, Hairston, Halloran, Hargrove, Harmon, Hartwell, Hatcher,
    Hawthorne, Hayden, Hendrix, Hightower, Hobbs, Holcomb, Hollis, Holloway, Huxley, Ingersoll,
    Irby, Isley, Jamerson, Jarrett, Jeffries, Jernigan, Keating, Kellerman, Kendrick, Kimball,
    Kincaid, Kirkland, Kowalski, Lacey, Langston, Larkin, Lassiter, Latimer, Ledbetter, Lindqvist,
    Lockett, Lockhart, Loftin, Lovelace, Mabry, Maddox, Mallory, Marbrey, Mayfield, McAllister,
    McCray, McKinney, Mercer, Merriweather, Montague, Moorehead, Mosley, Navarro, Nesbitt, Newsome,
    Norwood, O'Dell, Oakes, Ogletree, Overton, Pace, Parrish, Pemberton, Pendleton, Pettiford,
    Pickett, Poindexter, Prescott, Pruitt, Purcell, Quarles, Radford, Rainey, Ramsey, Rawlings,
    Redmond, Renfro, Ridley, Rigsby, Roundtree, Rucker, Rutledge, Saddler, Satterfield, Sayles,
    Scruggs, Shackleford, Sheffield, Shipley, Singletary, Slade, Spearman, Stallworth, Stanfield,
    Sterling, Stovall, Stroud, Sutter, Swann, Talbot, Talley, Tatem, Thackeray, Thornhill, Tillery,
    Tolbert, Townsend, Truitt, Underwood, Upshaw, Vance, Vaughn, Vickers, Wainwright, Waller,
    Weatherby, Westfall, Whitaker, Whitfield, Wilburn, Winfield, Winslett, Witherspoon, Womack,
    Woodard, Wyatt, Yancey, Yarbrough, Youngblood, Zeigler
CA:
  first: Liam, Noah, Mathieu, Olivier, Tyler, Connor, Félix, Jaden, Nathan, Émile, Brody, Kieran
  last: Tremblay, Gagnon, MacLeod, Bouchard, Fraser, Lavoie, Sinclair, Pelletier, McTavish,
    Gauthier, Cormier, Beaulieu, Lachance, Kerrigan, Thibault, Ouellet, Rennie, Dufresne, Strachan,
    Mackie
AU:
  first: Lachlan, Angus, Jack, Mitch, Harrison, Riley, Callum, Hamish, Fraser, Toby
  last: Kearney, Pritchard, Doyle, Hanlon, Whitlam, Tierney, McGrath, Lockyer, Ashcroft, Dunstan,
    Cavanagh, Hartigan, Rourke, Pascoe, Treloar, Menzies
NG:
  first: Chidi, Emeka, Tunde, Femi, Obinna, Kelechi, Segun, Uche, Ikenna, Dayo, Nnamdi, Kunle
  last: Adeyemi, Okonkwo, Eze, Balogun, Nwachukwu, Obiora, Afolabi, Onyeka, Ogunleye, Ibekwe,
    Oyelaran, Anyanwu, Adeleke, Umeh, Olawale, Chukwuma
BR:
  first: Thiago, Rafael, Caio, Lucas, Matheus, Vinícius, Gustavo, Renan, Felipe, Otávio
  last: Figueiredo, Nogueira, Cavalcanti, Siqueira, Macedo, Brandão, Peixoto, Teles, Queiroz,
    Furtado, Bezerra, Amaral
PT:
  first: João, Diogo, Tiago, Rui, Nuno, Gonçalo, Duarte, Vasco, Afonso, Miguel
  last: Carvalho, Teixeira, Magalhães, Fonseca, Azevedo, Loureiro, Valente, Sequeira, Pacheco,
    Guerreiro, Brito, Tavares, Antunes, Coutinho, Faria, Leitão
ES:
  first: Álvaro, Iker, Sergio, Pablo, Javier, Adrián, Hugo, Raúl, Unai, Jordi, Marcos, Diego, Nacho,
    Gonzalo, Rubén, Mikel
  last: Serrano, Ibáñez, Carrasco, Molina, Quintana, Salazar, Montoya, Etxeberria, Cabrera,
    Valverde, Aranda, Roldán, Belmonte, Escudero, Paredes, Zamora, Villalba, Urrutia, Ferrer,
    Cuesta, Lozano, Pastor, Segura, Arroyo, Benítez, Castaño, Olmedo, Barrios, Medrano, Palacios
FR:
  first: Théo, Mathis, Hugo, Yanis, Bastien, Moussa, Adrien, Loïc, Maxime, Ismaël, Quentin, Romain,
    Florian, Sékou, Clément, Axel
  last: Marchand, Lefèvre, Delacroix, Garnier, Rousseau, Diarra, Chevalier, Perrin, Blanchard,
    Keita, Morel, Vasseur, Aubert, Lemoine, Carpentier, Sissoko, Barbier, Renaud, Tessier, Guérin,
    Maillard, Besson, Charrier, Lacombe, Coulon, Navarre, Prévost, Joubert, Hamel, Sagna
IT:
  first: Matteo, Lorenzo, Andrea, Davide, Riccardo, Tommaso, Federico, Giacomo, Simone, Pietro,
    Edoardo, Filippo
  last: Bellandi, Ferraro, Marchetti, Santoro, De Angelis, Lombardi, Cattaneo, Rinaldi, Pellegrini,
    Grasso, Fabbri, Barone, Colombo, Sartori, Benedetti, Orlandi, Damiani, Ruggeri, Zanetti,
    Palumbo, Guidotti, Venturi
DE:
  first: Jonas, Lukas, Felix, Niklas, Tobias, Jannik, Florian, Leon, Till, Henrik, Malte, Sven
  last: Brandt, Krüger, Vogel, Lindner, Neumann, Seidel, Böhm, Reinhardt, Kessler, Winkler,
    Engelhardt, Sauer, Pfeiffer, Albrecht, Ziegler, Dietrich, Falk, Hagedorn, Möller, Rademacher,
    Steiner, Wendt
GR:
  first: Nikos, Giorgos, Dimitris, Kostas, Stavros, Manolis, Petros, Alexis, Thanos, Christos,
    Lefteris, Ilias
  last: Karras, Stamatis, Vlachos, Angelopoulos, Theodorou, Makris, Lambrou, Nikolaidis, Sideris,
    Galanis, Zervas, Anagnostou, Kyriakidis, Drakos, Fotiadis, Marinos, Rallis, Hatzis, Xenakis,
    Konstantinidis, Doukas, Petridis
TR:
  first: Emre, Burak, Kerem, Mert, Onur, Berk, Tolga, Deniz, Serkan, Yiğit, Barış, Kaan
  last: Aydın, Demirci, Karaca, Özkan, Şimşek, Yalçın, Aksoy, Bozkurt, Çetin, Erdem, Güneş, Kaplan,
    Polat, Tekin, Uysal, Koçak, Sezer, Altun, Duman, Işık, Toprak, Ünal
RS:
  first: Miloš, Stefan, Luka, Nemanja, Vuk, Uroš, Dušan, Lazar, Ognjen, Filip, Strahinja, Đorđe
  last: Ranković, Obrenić, Stanković, Vasiljević, Đurić, Milenković, Lazarević, Kostić, Živanović,
    Perišić, Ćirić, Gavrilović, Tomašević, Veljković, Radulović, Matijević, Blagojević, Krstović,
    Nedeljković, Ristić, Savković, Vukelić, Maksimović, Zarić, Cvetić, Dragović
LT:
  first: Mantas, Tomas, Lukas, Rokas, Paulius, Karolis, Tadas, Mindaugas, Dovydas, Ignas, Šarūnas,
    Gytis
  last: Petrauskas, Žilinskas, Urbonas, Navickas, Rimkus, Balčiūnas, Vaitkus, Šimkus, Mockus,
    Kairys, Baranauskas, Adomaitis, Grigas, Stonkus, Noreika, Mažeika, Jonaitis, Venckus, Bagdonas,
    Rutkauskas, Daukšas, Gudaitis, Norkus, Sakalas
